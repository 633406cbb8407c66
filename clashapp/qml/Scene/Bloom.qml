import QtQuick
import QtQuick3D

// Spreads a halo round all that glows. In an opaque view, a pixel's alpha says how much it does.
Effect {
    id: bloom

    // 1 for a see-through view, in which everything glows.
    property real clear
    property real strength: 1.25
    property vector2d way
    property TextureInput halo: TextureInput { texture: Texture {} }

    component Small: Buffer {
        sizeMultiplier: 0.25
        format: Buffer.RGBA16F
        textureFilterOperation: Buffer.Linear
        textureCoordOperation: Buffer.ClampToEdge
    }

    passes: [
        Pass {
            shaders: Shader { stage: Shader.Fragment; shader: "shaders/bloom_gather.frag" }
            output: gathered
        },
        Pass {
            shaders: spread
            commands: [
                BufferInput { buffer: gathered },
                SetUniformValue { target: "way"; value: Qt.vector2d(1, 0) }
            ]
            output: widened
        },
        Pass {
            shaders: spread
            commands: [
                BufferInput { buffer: widened },
                SetUniformValue { target: "way"; value: Qt.vector2d(0, 1) }
            ]
            output: blurred
        },
        Pass {
            shaders: Shader { stage: Shader.Fragment; shader: "shaders/bloom_add.frag" }
            commands: BufferInput { buffer: blurred; sampler: "halo" }
            // This also sets the format of the view's own buffers. An opaque view is in screen colours,
            // so bytes lose nothing, and their multisampling costs far less.
            output: Buffer { format: bloom.clear ? Buffer.RGBA16F : Buffer.RGBA8 }
        }
    ]

    Shader { id: spread; stage: Shader.Fragment; shader: "shaders/bloom_spread.frag" }
    Small { id: gathered; name: "gathered" }
    Small { id: widened; name: "widened" }
    Small { id: blurred; name: "blurred" }
}
