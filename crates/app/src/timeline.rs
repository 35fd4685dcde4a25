//! The step that is shown, and the fractional time that glides towards it.

/// At normal speed, in seconds: the move from one step to the next, and the wait between moves.
const MOVE_SECONDS: f64 = 0.7;
const PAUSE_SECONDS: f64 = 0.9;

#[derive(Clone, Debug, Default)]
pub struct Timeline {
    pub step: usize,
    pub step_count: usize,
    /// Equal to `step` at rest.
    pub time: f64,
    pub is_playing: bool,
    /// The first and the last step that can be reached.
    pub span: [usize; 2],
    /// The steps at which a click halts, within that span.
    stops: Vec<usize>,
    /// The steps that the present move covers.
    stride: f64,
    paused_seconds: f64,
}

impl Timeline {
    pub fn reset(
        &mut self,
        count: usize,
        span: [usize; 2],
        halts_at: &dyn Fn(usize) -> bool,
        step: usize,
    ) {
        (self.step_count, self.span) = (count, span.map(|end| end.min(count)));
        self.stops = (self.span[0]..=self.span[1])
            .filter(|&step| self.span.contains(&step) || halts_at(step))
            .collect();
        self.jump_to(step);
    }

    pub fn jump_to(&mut self, step: usize) {
        self.step = step.clamp(self.span[0], self.span[1]);
        self.time = self.step as f64;
    }

    pub fn is_at_end(&self) -> bool {
        self.step == self.span[1]
    }

    pub fn get_previous_stop(&self) -> Option<usize> {
        Some(self.stops[self.stops.partition_point(|&halt| halt < self.step).checked_sub(1)?])
    }

    /// A click in mid-move finishes that move at once, so the picture never lags behind.
    fn animate_to(&mut self, step: usize) {
        self.time = self.step as f64;
        self.step = step;
        (self.paused_seconds, self.stride) = (0.0, (self.step as f64 - self.time).abs());
    }

    pub fn step_forward(&mut self) {
        let next = self.stops.partition_point(|&halt| halt <= self.step);
        self.animate_to(self.stops.get(next).copied().unwrap_or(self.step));
    }

    pub fn step_back(&mut self) {
        self.animate_to(self.get_previous_stop().unwrap_or(self.step));
    }

    pub fn start_playback(&mut self) {
        if self.is_at_end() {
            self.jump_to(0);
        }
        (self.is_playing, self.paused_seconds) = (true, PAUSE_SECONDS);
    }

    pub fn is_moving(&self) -> bool {
        self.time != self.step as f64
    }

    /// Lets some seconds pass. With reduced motion, steps follow each other at the same rate, with
    /// nothing in between.
    pub fn advance_time(&mut self, seconds: f64, reduced_motion: bool) {
        if self.is_moving() && !reduced_motion {
            let reach = seconds * self.stride / (MOVE_SECONDS * self.stride.sqrt().min(3.0));
            let gap = self.step as f64 - self.time;
            self.time =
                if gap.abs() <= reach { self.step as f64 } else { self.time + reach.copysign(gap) };
        } else if self.is_playing {
            self.paused_seconds += if reduced_motion {
                seconds * PAUSE_SECONDS / (PAUSE_SECONDS + MOVE_SECONDS)
            } else {
                seconds
            };
            if self.paused_seconds >= PAUSE_SECONDS {
                self.step_forward();
            }
        }
        if reduced_motion {
            self.time = self.step as f64;
        }
        self.is_playing &= !self.is_at_end();
    }
}
