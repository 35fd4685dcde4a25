//! Exports a walkthrough as an animated GIF. The browser rasterises each frame from SVG.

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use grappe_i18n::{Localizer, Message};
use grappe_scene::chart::parse_hex_colour;
use grappe_scene::{CLASS_COLOUR_COUNT, ColourToken, markup, point, svg};

use super::{SharedView, slide};
use crate::lab::{CurrentResult, Effect};
use crate::settings::Settings;
use crate::walkthrough::FrameContext;

const FRAME_SIZE: [u16; 2] = [960, 540];
/// The number of frames in a transition, then the delay of such a frame and of the pause after the
/// transition, in hundredths of a second.
const FRAMES_PER_TRANSITION: usize = 6;
const FRAME_DELAYS: [u16; 2] = [8, 220];
/// The number of palette entries for each colour token, blended towards white.
const TINT_COUNT: usize = 20;
/// The palette index of a pixel that has not changed since the previous frame.
const TRANSPARENT_INDEX: u8 = 255;

pub struct GifExport {
    name: String,
    shown: CurrentResult,
    settings: Settings,
    /// The step index and the transition progress of each frame.
    frames: Vec<(usize, f64)>,
    encoded_frame_count: usize,
    palette: Vec<[u8; 3]>,
    /// The nearest palette index of each colour seen so far, keyed by six bits per channel.
    palette_index_cache: Vec<Option<u8>>,
    previous_indices: Vec<u8>,
    encoder: Encoder<Vec<u8>>,
}

fn create_palette() -> Vec<[u8; 3]> {
    let tokens = [ColourToken::Text, ColourToken::Muted, ColourToken::Grid, ColourToken::Accent]
        .into_iter()
        .chain((0..CLASS_COLOUR_COUNT).map(ColourToken::Class));
    let list_tints = |token: ColourToken| {
        let full = parse_hex_colour(svg::get_theme_colour(&token.get_css_variable()));
        (1..=TINT_COUNT).map(move |tint| {
            full.map(|it| {
                (255.0 - f64::from(255 - it) * (tint as f64 / TINT_COUNT as f64).powf(1.5)) as u8
            })
        })
    };
    [[255; 3]].into_iter().chain(tokens.flat_map(list_tints)).collect()
}

impl GifExport {
    pub fn new(shared_view: &SharedView, name: String) -> Result<Self, Message> {
        let (steps, palette) = (shared_view.list_exported_steps()?, create_palette());
        let transition_times = steps.windows(2).flat_map(|pair| {
            (1..=FRAMES_PER_TRANSITION).map(|frame| {
                pair[0] as f64
                    + (pair[1] - pair[0]) as f64 * frame as f64 / FRAMES_PER_TRANSITION as f64
            })
        });
        let frames = [steps[0] as f64]
            .into_iter()
            .chain(transition_times)
            .map(|time| (time.ceil() as usize, 1.0 - (time.ceil() - time)))
            .collect();
        let mut encoder =
            Encoder::new(Vec::new(), FRAME_SIZE[0], FRAME_SIZE[1], palette.as_flattened())
                .map_err(|_| grappe_i18n::message!("share-failed"))?;
        let _ = encoder.set_repeat(Repeat::Infinite);
        let (shown, settings) = (shared_view.shown.clone(), shared_view.settings.clone());
        Ok(Self {
            name,
            shown,
            settings,
            frames,
            encoded_frame_count: 0,
            palette,
            palette_index_cache: vec![None; 1 << 18],
            previous_indices: Vec::new(),
            encoder,
        })
    }

    pub fn get_progress(&self) -> f64 {
        self.encoded_frame_count as f64 / self.frames.len() as f64
    }

    /// Returns the effect that asks the browser to rasterise the next frame.
    pub fn request_frame(&self, localizer: &Localizer) -> Effect {
        let (step, progress) = self.frames[self.encoded_frame_count];
        let context = FrameContext { step, progress, hover: None, localizer };
        let image =
            svg::render_scene("", point(FRAME_SIZE[0].into(), FRAME_SIZE[1].into()), &|scene| {
                slide::draw_slide(&*self.shown.walkthrough, &self.settings, &context, scene)
            });
        Effect::Frame { name: self.name.clone(), text: markup::write_markup(&image) }
    }

    fn find_palette_index(&mut self, pixel: &[u8]) -> u8 {
        let key = pixel[..3].iter().fold(0, |key, &channel| key << 6 | usize::from(channel >> 2));
        let compute_squared_distance = |colour: &[u8; 3]| {
            colour
                .iter()
                .zip(pixel)
                .map(|(&a, &b)| u32::from(a.abs_diff(b | 3)).pow(2))
                .sum::<u32>()
        };
        *self.palette_index_cache[key].get_or_insert_with(|| {
            (0..self.palette.len())
                .min_by_key(|&it| compute_squared_distance(&self.palette[it]))
                .unwrap_or(0) as u8
        })
    }

    /// Encodes the RGBA `pixels` of the requested frame. Returns whether it was the last frame, or
    /// `None` on failure.
    pub fn add_frame(&mut self, pixels: &[u8]) -> Option<bool> {
        (pixels.len() == 4 * usize::from(FRAME_SIZE[0]) * usize::from(FRAME_SIZE[1]))
            .then_some(())?;
        let indices: Vec<u8> =
            pixels.chunks_exact(4).map(|pixel| self.find_palette_index(pixel)).collect();
        let changed = indices.iter().enumerate().map(|(pixel_index, &index)| {
            if self.previous_indices.get(pixel_index) == Some(&index) {
                TRANSPARENT_INDEX
            } else {
                index
            }
        });
        let mut frame = Frame::from_indexed_pixels(
            FRAME_SIZE[0],
            FRAME_SIZE[1],
            changed.collect::<Vec<_>>(),
            Some(TRANSPARENT_INDEX),
        );
        (frame.delay, frame.dispose) = (
            FRAME_DELAYS
                [usize::from(self.encoded_frame_count.is_multiple_of(FRAMES_PER_TRANSITION))],
            DisposalMethod::Keep,
        );
        self.encoder.write_frame(&frame).ok()?;
        (self.previous_indices, self.encoded_frame_count) = (indices, self.encoded_frame_count + 1);
        Some(self.encoded_frame_count == self.frames.len())
    }

    pub fn finish_encoding(self) -> Option<Vec<u8>> {
        self.encoder.into_inner().ok()
    }
}
