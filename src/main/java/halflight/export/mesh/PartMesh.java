package halflight.export.mesh;

import halflight.mesh.Part;
import halflight.scene.Texture;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One part's meshes as they are exported, with its bake in maps or in added UV sets. */
public final class PartMesh {
  /** Unreal's skeletal meshes and three.js's own materials have no more. */
  private static final int SETS_TRIED = 4;

  public final SourcePart source;
  public final List<Piece> pieces = new ArrayList<>();

  /** The set that has {@link GlobeUvs}; −1 if none has. */
  public final int globeUvSet;

  /** How many sets come before those that are added for the bake. There is always one. */
  public final int ownUvSets;

  /** Null if its UVs overlap, or it has none. */
  public final @Nullable BakeMap bodyMap;

  private final IdentityHashMap<Piece, Integer> firstVertices = new IdentityHashMap<>();
  private final Part part;
  private final MeshSpace space;
  private final VertexBakes bakes;
  private final BakeTable table;
  private final boolean isBakedInUvs;

  /**
   * {@code part} has its shown material. {@code normalMapSet} is the merged UV set of its normal
   * map, or −1.
   */
  public PartMesh(MeshSetting setting, int index, Part part, boolean isGlobe, int normalMapSet) {
    this.part = part;
    source = setting.source.parts().get(index);
    space = setting.space(source);
    globeUvSet = isGlobe ? source.uvSets() : -1;
    ownUvSets = Math.max(source.uvSets() + (isGlobe ? 1 : 0), 1);
    // Engines pose a tangent with its normal, and the two then tell how a vertex has turned.
    boolean needsTangents =
        space.isPosed()
            || (normalMapSet >= 0 && source.uvSets() > 0 && !isGlobe)
            || source.pieces().stream().anyMatch(piece -> piece.tangents().length > 0);
    Texture layout =
        source
            .layouts()
            .get(normalMapSet < source.layouts().size() ? Math.max(normalMapSet, 0) : 0);
    for (Piece own : source.pieces()) {
      Piece piece = isGlobe ? own.withGlobeUvs(setting.source.model().mesh().positions()) : own;
      pieces.add(needsTangents ? piece.withTangentsOn(layout) : piece);
    }
    int first = 0;
    for (Piece piece : pieces) {
      firstVertices.put(piece, first);
      first += piece.count();
    }
    bakes = new VertexBakes(setting, part, pieces, space.isPosed());
    bodyMap = findBodyMap();
    // A texel to a vertex is exact, and of a built-in there is no other copy for the map to fit.
    BakeTable onOwnUvs =
        bodyMap != null && setting.source.hasFile()
            ? BakeTable.onOwnUvs(bakes, joinedUvs(bodyMap.uvSet))
            : null;
    isBakedInUvs = onOwnUvs != null;
    table = onOwnUvs != null ? onOwnUvs : BakeTable.onNewUvs(bakes);
  }

  /** {@code bodyMapPath} is where its {@link #bodyMap} will be, if it has one. */
  public MeshBinding binding(String bodyMapPath) {
    List<Texture> layouts = new ArrayList<>();
    for (Texture layout : source.layouts()) {
      layouts.add(onOwnSet(layout));
    }
    // A part's first label is its material's name. One that stands in for none has another.
    String given = part.labels().split("\n", -1)[0];
    return new MeshBinding(
        part.name(),
        part.material().extras().defaultPart().isEmpty() ? given : "",
        space,
        layouts,
        bodyMap != null && isBakedInUvs ? bodyMap.uvSet : ownUvSets,
        isBakedInUvs,
        isBakedInUvs ? bodyMapPath : "",
        bodyMap != null ? bodyMap.thickest : 0);
  }

  /** As in the viewer, a map on a set that the part lacks reads the first. */
  public Texture onOwnSet(Texture map) {
    int set = map.uvSet() < source.uvSets() ? map.uvSet() : 0;
    return new Texture(
        map.name(), map.file(), map.wrapU(), map.wrapV(), map.isNearest(), set, map.uvTransform());
  }

  /** The PNG that {@code exports/vertex.glsl} reads. */
  public byte[] bakedMap() {
    return table.png(VertexBakes.rows(space.isPosed(), isBakedInUvs));
  }

  /** All the UV sets of one of its pieces. */
  public List<float[]> uvSets(Piece piece) {
    int first = Objects.requireNonNull(firstVertices.get(piece));
    List<float[]> sets = new ArrayList<>();
    for (int set = 0; set < ownUvSets; set++) {
      sets.add(set == globeUvSet ? piece.globeUvs() : piece.uvs(set));
    }
    if (!isBakedInUvs) {
      float[] texels = new float[2 * piece.count()];
      System.arraycopy(table.uvs, 2 * first, texels, 0, texels.length);
      sets.add(texels);
      sets.add(body(first, piece.count()));
    }
    return sets;
  }

  /** The first on a set whose triangles do not overlap. */
  private @Nullable BakeMap findBodyMap() {
    for (int set = 0; set < Math.min(source.uvSets(), SETS_TRIED); set++) {
      BakeMap map = new BakeMap(set, joinedUvs(set), joinedIndices(), body(0, bakes.count));
      if (map.isUnique) {
        return map;
      }
    }
    return null;
  }

  /** Of the pieces as one mesh. */
  private float[] joinedUvs(int set) {
    float[] uvs = new float[2 * bakes.count];
    firstVertices.forEach(
        (piece, first) -> System.arraycopy(piece.uvs(set), 0, uvs, 2 * first, 2 * piece.count()));
    return uvs;
  }

  private int[] joinedIndices() {
    int[] indices = new int[pieces.stream().mapToInt(piece -> piece.indices().length).sum()];
    int first = 0;
    int at = 0;
    for (Piece piece : pieces) {
      for (int index : piece.indices()) {
        indices[at++] = first + index;
      }
      first += piece.count();
    }
    return indices;
  }

  /** Thickness and occlusion. */
  private float[] body(int first, int count) {
    float[] body = new float[2 * count];
    for (int i = 0; i < count; i++) {
      body[2 * i] = bakes.thickness(first + i);
      body[2 * i + 1] = bakes.occlusion(first + i);
    }
    return body;
  }
}
