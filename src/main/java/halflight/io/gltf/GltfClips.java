package halflight.io.gltf;

import halflight.io.gltf.document.GltfAccessors;
import halflight.io.gltf.document.GltfObject;
import halflight.scene.Attribute;
import halflight.scene.Clip;
import halflight.scene.Node;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a file's animations. */
final class GltfClips {
  private final GltfAccessors accessors;
  private final GltfHierarchy hierarchy;
  private final List<Clip> clips = new ArrayList<>();

  GltfClips(GltfAccessors accessors, GltfHierarchy hierarchy) {
    this.accessors = accessors;
    this.hierarchy = hierarchy;
  }

  /** In the file's order, without those that are broken or that drive no node of the scene. */
  List<Clip> read(GltfObject root, GltfWarnings warnings) {
    warnings.attempt(
        false,
        "Animation",
        () -> {
          for (GltfObject json : root.children("animations")) {
            warnings.attempt(false, ("The animation " + json.name()).trim(), () -> add(json));
          }
        });
    return clips;
  }

  private void add(GltfObject animation) {
    List<Clip.Channel> channels = new ArrayList<>();
    for (GltfObject channel : animation.children("channels")) {
      // KHR_animation_pointer's targets have no node, and a path of their own.
      GltfObject target = channel.child("target");
      int node = target.has("node") ? hierarchy.placeOf(target.whole("node")) : Node.NONE;
      Clip.Property property = property(target.text("path", ""));
      if (node != Node.NONE && property != null) {
        channels.add(channel(node, property, animation.item("samplers", channel.whole("sampler"))));
      }
    }
    if (!channels.isEmpty()) {
      clips.add(new Clip(animation.name(), channels));
    }
  }

  private Clip.Channel channel(int node, Clip.Property property, GltfObject sampler) {
    Clip.Interpolation interpolation = interpolation(sampler);
    Attribute times = accessors.get(sampler, "input", 1, 1);
    if (!Double.isFinite(times.get(times.count - 1, 0))) {
      throw sampler.refusal("its last time is NaN or infinite");
    }
    double count = times.count * (interpolation == Clip.Interpolation.CUBIC ? 3.0 : 1);
    int width =
        property == Clip.Property.MORPH_WEIGHTS ? 1 : property == Clip.Property.ROTATION ? 4 : 3;
    return new Clip.Channel(
        node, property, interpolation, times, accessors.get(sampler, "output", count, width));
  }

  private static Clip.@Nullable Property property(String path) {
    return switch (path) {
      case "translation" -> Clip.Property.TRANSLATION;
      case "rotation" -> Clip.Property.ROTATION;
      case "scale" -> Clip.Property.SCALE;
      case "weights" -> Clip.Property.MORPH_WEIGHTS;
      default -> null;
    };
  }

  private static Clip.Interpolation interpolation(GltfObject sampler) {
    return switch (sampler.text("interpolation", "LINEAR")) {
      case "STEP" -> Clip.Interpolation.STEP;
      case "LINEAR" -> Clip.Interpolation.LINEAR;
      case "CUBICSPLINE" -> Clip.Interpolation.CUBIC;
      default -> throw sampler.refusal("there is no such interpolation");
    };
  }
}
