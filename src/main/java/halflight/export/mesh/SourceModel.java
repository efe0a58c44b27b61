package halflight.export.mesh;

import halflight.bake.scatter.DirectionalBake;
import halflight.bake.scatter.PartMedia;
import halflight.io.gltf.document.GltfObject;
import halflight.json.BadInputException;
import halflight.look.Light;
import halflight.look.Look;
import halflight.look.ModelLook;
import halflight.look.Placement;
import halflight.look.param.Values;
import halflight.mesh.MergedScene;
import halflight.mesh.Model;
import halflight.mesh.RigBuilder;
import halflight.rig.ClipSources;
import halflight.rig.Rig;
import halflight.rig.RigClips;
import halflight.rig.RigFormat;
import halflight.scene.Affine;
import halflight.scene.Clip;
import halflight.scene.Material;
import halflight.scene.OriginalGltf;
import halflight.scene.OriginalMaterial;
import halflight.scene.Scene;
import halflight.scene.Texture;
import halflight.shading.reference.Vec3;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/**
 * A baked model with the scene that it was merged from.
 *
 * @param toModel from the scene's world to model space: a uniform scale and an offset
 * @param parts in the order of the model's
 * @param hasFile false for a built-in
 * @param clips the scene's and then other files', under the names that a Look knows them by
 */
public record SourceModel(
    Model model,
    Scene scene,
    Affine toModel,
    List<SourcePart> parts,
    List<Clip> clips,
    OriginalGltf original,
    boolean hasFile) {

  /** A file of clips, as a Look's {@code animation.files} names it. */
  public record ClipSource(Rig rig, String file, String name) {
    /** Empty if nothing in the scene can move. */
    public static List<ClipSource> of(Scene scene, String file, String name) {
      Model model = RigBuilder.modelOrClips(scene);
      return model.rig().length == 0
          ? List.of()
          : List.of(new ClipSource(rigOf(model), file, name));
    }
  }

  /** {@code scene} and {@code original} are of the model's file, read again. */
  public static SourceModel of(
      Model model, Scene scene, OriginalGltf original, List<ClipSource> clipFiles) {
    MergedScene merged = MergedScene.of(scene);
    if (merged.vertexCount() != model.mesh().vertexCount()) {
      throw new BadInputException("the model's file is not the one on screen: open it again");
    }
    Map<Integer, List<Piece>> pieces = new TreeMap<>();
    for (MergedScene.Run run : merged.runs()) {
      int first = run.firstVertex();
      pieces
          .computeIfAbsent(run.primitive().material(), unused -> new ArrayList<>())
          .add(Piece.of(run, IntStream.range(first, first + run.sources().length).toArray()));
    }
    List<SourcePart> parts = new ArrayList<>();
    pieces.forEach(
        (index, own) ->
            parts.add(
                part(
                    scene,
                    index,
                    own,
                    model.parts().get(parts.size()).material(),
                    original.material(index))));
    List<Clip> clips = new ArrayList<>(scene.clips());
    if (model.rig().length > 0) {
      clips = RigClips.named(rigOf(model), scene.clips(), addedClips(model, clipFiles));
    }
    return new SourceModel(
        model, scene, merged.toModel(), parts, clips, original, /* hasFile= */ true);
  }

  /** With each part that scatters in a Look baked for an engine: see {@link DirectionalBake}. */
  public SourceModel withScattering(Look look) {
    List<Object> media = PartMedia.settings(look, model);
    if (media.isEmpty() || model.bake().values().length == 0) {
      return this;
    }
    Matrix4f intoModel = new Placement(look.get(Look.PLACEMENT)).at(0, new Matrix4f()).transpose();
    List<DirectionalBake.OwnLight> ownLights = new ArrayList<>();
    for (Values values : look.lights()) {
      Light light = new Light(values);
      Vector3f toward =
          light.isLocal
              ? light.positionAt(0, new Vector3f())
              : light.directionAt(0, new Vector3f());
      // A lamp among the model's own parts has no one direction.
      if (toward.length() > 0.9) {
        Vec3 direction = Vec3.of(intoModel.transformDirection(toward).normalize());
        ownLights.add(new DirectionalBake.OwnLight(direction, light.castsShadow));
      }
    }
    Model baked = model.withBake(DirectionalBake.of(PartMedia.of(model, media), ownLights));
    return new SourceModel(baked, scene, toModel, parts, clips, original, hasFile);
  }

  /** The middle of the model's box, in the scene's units. */
  public double[] center() {
    double[] m = toModel.m;
    return new double[] {0 - m[12] * unit(), 0 - m[13] * unit(), 0 - m[14] * unit()};
  }

  /** Half the box's diagonal, in the scene's units. */
  public double unit() {
    return 1 / toModel.m[0];
  }

  static Rig rigOf(Model model) {
    return RigFormat.read(model.rig(), model.mesh().positions(), model.mesh().normals());
  }

  /** What other files add to the model's rig, retargeted as in the viewer. */
  static List<Clip> addedClips(Model model, List<ClipSource> files) {
    if (files.isEmpty()) {
      return List.of();
    }
    Rig own = rigOf(model);
    ClipSources all = ClipSources.own(own);
    for (ClipSource file : files) {
      all = all.with(file.rig, file.file, file.name);
    }
    return all.rig().clips().stream().skip(own.clips().size()).map(Rig.MeasuredClip::clip).toList();
  }

  private static SourcePart part(
      Scene scene, int index, List<Piece> pieces, Material drawn, OriginalMaterial original) {
    Material material = scene.materials().get(index).material();
    List<Texture> layouts = new ArrayList<>(MergedScene.layouts(material));
    int uvSets = pieces.stream().mapToInt(Piece::uvSets).max().orElseThrow();
    boolean hasUvs = uvSets > 0;
    Map<String, Texture> undrawn = new LinkedHashMap<>();
    material
        .maps()
        .forEach(
            (slot, map) -> {
              if (hasUvs && map.file().length > 0 && !drawn.maps().containsKey(slot)) {
                undrawn.put(slot, map.withUvSet(layouts.size()));
                layouts.add(map);
              }
            });
    GltfObject extras = new GltfObject(original.json(), "").ownExtras();
    if (extras.members().get(ModelLook.OWN_UV_SETS) instanceof Double count) {
      uvSets = Math.min(uvSets, Math.max(count.intValue(), 0));
    } else if (original.isOfEarlierExport()) {
      // It wrote its bakes to every set that no map read.
      uvSets = Math.min(uvSets, 1 + layouts.stream().mapToInt(Texture::uvSet).max().orElse(0));
    }
    return new SourcePart(index, pieces, layouts, undrawn, uvSets, original);
  }
}
