//! Caches what was derived for the last few steps, so that each frame does not derive it again.

use std::cell::RefCell;
use std::num::NonZeroUsize;
use std::rc::Rc;

use lru::LruCache;

const CACHE_CAPACITY: NonZeroUsize = NonZeroUsize::new(4).unwrap();

pub struct StepCache<T>(RefCell<LruCache<usize, Rc<T>>>);

impl<T> Default for StepCache<T> {
    fn default() -> Self {
        Self(RefCell::new(LruCache::new(CACHE_CAPACITY)))
    }
}

impl<T> StepCache<T> {
    /// Returns the value of `key`. `compute` may itself read this cache.
    pub fn get_or_compute(&self, key: usize, compute: impl FnOnce() -> T) -> Rc<T> {
        if let Some(value) = self.0.borrow_mut().get(&key) {
            return value.clone();
        }
        let value = Rc::new(compute());
        self.0.borrow_mut().put(key, value.clone());
        value
    }
}
