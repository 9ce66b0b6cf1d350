//! Draws batches of sprites from the atlas.

use crate::gfx::{Batch, MAX_QUADS, Vertex, atlas};
use crate::ui::Viewport;
use miniquad::{
    Bindings, BlendFactor, BlendState, BlendValue, BufferId, BufferLayout, BufferSource,
    BufferType, BufferUsage, Equation, PassAction, Pipeline, PipelineParams, RenderingBackend,
    ShaderError, ShaderMeta, ShaderSource, TextureId, UniformBlockLayout, UniformDesc, UniformType,
    UniformsSource, VertexAttribute, VertexFormat,
};

const VERTEX_SHADER: &str = "#version 100
attribute vec2 position; attribute vec2 texel; attribute float points_per_texel; attribute vec4 colour;
uniform vec3 screen; // Width and height in points, then device pixels per point.
varying vec3 sampling; varying lowp vec4 tint;
void main() {
    gl_Position = vec4(position / screen.xy * vec2(2.0, -2.0) + vec2(-1.0, 1.0), 0.0, 1.0);
    sampling = vec3(texel, max(points_per_texel * screen.z, 1.0));
    tint = colour / 255.0;
}";

// Sharp bilinear: flat inside each art pixel, and blended across one device pixel at its edge.
const FRAGMENT_SHADER: &str = "#version 100
precision highp float;
uniform sampler2D atlas; uniform vec2 atlas_size;
varying vec3 sampling; varying lowp vec4 tint;
void main() {
    vec2 seam = floor(sampling.xy + 0.5);
    vec2 texel = seam + clamp((sampling.xy - seam) * sampling.z, -0.5, 0.5);
    gl_FragColor = texture2D(atlas, texel / atlas_size) * tint;
}";

/// The corners of a quad's two triangles.
const QUAD_INDICES: [u16; 6] = [0, 1, 2, 0, 2, 3];
const VERTICES_PER_QUAD: usize = 4;

#[derive(Clone, Copy)]
pub enum Layer {
    BelowUi,
    AboveUi,
}

pub struct Renderer {
    pipeline: Pipeline,
    below_ui: Bindings,
    above_ui: Bindings,
}

impl Renderer {
    pub fn new(gpu: &mut dyn RenderingBackend) -> Result<Self, ShaderError> {
        let [width, height] = atlas::SIZE;
        let pixels = atlas::premultiplied_rgba(atlas::BUILT_IN);
        let texture = gpu.new_texture_from_rgba8(width, height, &pixels);
        let index_buffer = new_index_buffer(gpu);
        Ok(Self {
            pipeline: new_pipeline(gpu)?,
            below_ui: new_bindings(gpu, index_buffer, texture),
            above_ui: new_bindings(gpu, index_buffer, texture),
        })
    }

    pub fn draw(
        &self,
        gpu: &mut dyn RenderingBackend,
        layer: Layer,
        batch: &Batch,
        viewport: &Viewport,
    ) {
        let bindings = match layer {
            Layer::BelowUi => {
                gpu.begin_default_pass(PassAction::clear_color(0.0, 0.0, 0.0, 1.0));
                &self.below_ui
            }
            Layer::AboveUi => {
                gpu.begin_default_pass(PassAction::Nothing);
                &self.above_ui
            }
        };
        let vertices = batch.vertices();
        if !vertices.is_empty() {
            let screen = viewport.screen();
            let [atlas_width, atlas_height] = atlas::SIZE;
            gpu.buffer_update(bindings.vertex_buffers[0], BufferSource::slice(vertices));
            gpu.apply_pipeline(&self.pipeline);
            gpu.apply_bindings(bindings);
            gpu.apply_uniforms(UniformsSource::table(&[
                screen.width(),
                screen.height(),
                viewport.pixels_per_point(),
                f32::from(atlas_width),
                f32::from(atlas_height),
            ]));
            let quads = vertices.len() / VERTICES_PER_QUAD;
            gpu.draw(0, (quads * QUAD_INDICES.len()) as i32, 1);
        }
        gpu.end_render_pass();
    }
}

fn new_index_buffer(gpu: &mut dyn RenderingBackend) -> BufferId {
    let mut indices = Vec::new();
    for quad in 0..MAX_QUADS {
        let first_vertex = (quad * VERTICES_PER_QUAD) as u16;
        indices.extend(QUAD_INDICES.map(|corner| first_vertex + corner));
    }
    gpu.new_buffer(
        BufferType::IndexBuffer,
        BufferUsage::Immutable,
        BufferSource::slice(&indices),
    )
}

fn new_bindings(
    gpu: &mut dyn RenderingBackend,
    index_buffer: BufferId,
    texture: TextureId,
) -> Bindings {
    let vertex_buffer = gpu.new_buffer(
        BufferType::VertexBuffer,
        BufferUsage::Stream,
        BufferSource::empty::<Vertex>(VERTICES_PER_QUAD * MAX_QUADS),
    );
    Bindings {
        vertex_buffers: vec![vertex_buffer],
        index_buffer,
        images: vec![texture],
    }
}

fn new_pipeline(gpu: &mut dyn RenderingBackend) -> Result<Pipeline, ShaderError> {
    let uniforms = vec![
        UniformDesc::new("screen", UniformType::Float3),
        UniformDesc::new("atlas_size", UniformType::Float2),
    ];
    let meta = ShaderMeta {
        images: vec!["atlas".to_owned()],
        uniforms: UniformBlockLayout { uniforms },
    };
    let shader = gpu.new_shader(
        ShaderSource::Glsl {
            vertex: VERTEX_SHADER,
            fragment: FRAGMENT_SHADER,
        },
        meta,
    )?;
    let attributes = [
        VertexAttribute::new("position", VertexFormat::Float2),
        VertexAttribute::new("texel", VertexFormat::Float2),
        VertexAttribute::new("points_per_texel", VertexFormat::Float1),
        VertexAttribute::new("colour", VertexFormat::Byte4),
    ];
    Ok(gpu.new_pipeline(
        &[BufferLayout::default()],
        &attributes,
        shader,
        premultiplied_blending(),
    ))
}

fn premultiplied_blending() -> PipelineParams {
    let blend = BlendState::new(
        Equation::Add,
        BlendFactor::One,
        BlendFactor::OneMinusValue(BlendValue::SourceAlpha),
    );
    PipelineParams {
        color_blend: Some(blend),
        ..PipelineParams::default()
    }
}
