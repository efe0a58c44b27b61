package halflight.io.scan;

import halflight.io.file.Limits;
import halflight.io.file.NamedBytes;
import halflight.io.format.ReadContext;
import halflight.io.image.ImageSize;
import halflight.io.polygon.PolygonMesh;
import halflight.json.BadInputException;
import halflight.scene.Attribute;
import halflight.scene.FloatAttribute;
import halflight.scene.Primitive;
import halflight.scene.Scene;
import halflight.scene.Texture;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The vertices, faces and triangle strips of a PLY file, and the scene that they make. */
final class PlyMesh {
  private static final String[] INDICES = {"vertex_indices", "vertex_index"};
  private static final float[] ABSENT = {};

  private final ReadContext context;
  private final List<Map<String, Texture>> maps = new ArrayList<>();
  private boolean hasTexture;
  private double[] origin = new double[3];

  /** Of the vertices; each is empty if the file lacks it. */
  private float[] positions = ABSENT;

  private float[] normals = ABSENT;
  private float[] uvs = ABSENT;
  private float[] colors = ABSENT;

  /** Of the faces, likewise. */
  private PlyTable.Lists faces = PlyTable.NO_LISTS;

  private PlyTable.Lists faceUvs = PlyTable.NO_LISTS;
  private float[] faceColors = ABSENT;
  private float[] faceTextures = ABSENT;
  private PlyTable.Lists strips = PlyTable.NO_LISTS;

  PlyMesh(PlyHeader header, ReadContext context) {
    this.context = context;
    for (PlyHeader.Element stated : header.elements) {
      PlyTable table = new PlyTable(stated, header.values);
      if (stated.name().equals("vertex")) {
        readVertices(table);
      } else if (stated.name().equals("face")) {
        readFaces(table);
      } else if (stated.name().equals("tristrips")) {
        strips = table.lists(false, INDICES);
        table.read();
      } else {
        table.read();
      }
      if (stated.name().equals("edge") && table.rows > 0) {
        context.warnings().add("Lines are left out");
      }
    }
    header.textures.forEach(this::addTexture);
    if (maps.isEmpty()) {
      maps.add(Map.of());
    }
  }

  Scene scene() {
    context.platform().progress(0.6);
    if (positions.length > 0 && faces.ends().length + strips.ends().length == 0) {
      throw new BadInputException("it is a point cloud, with no faces; make a mesh of it first");
    }
    IntList corners = faces.ends().length > 0 ? faces.values() : new IntList(0);
    int faceCorners = corners.size;
    addStrips(corners);
    int[] points = corners.toArray();
    int[] ends = new int[faces.ends().length + (points.length - faceCorners) / 3];
    boolean isIndexedTriangles =
        faceUvs.values().size == 0 && faceColors.length == 0 && maps.size() == 1;
    for (int i = 0, start = 0; i < ends.length; start = ends[i++]) {
      ends[i] = i < faces.ends().length ? faces.ends()[i] : start + 3;
      isIndexedTriangles &= ends[i] == start + 3;
    }
    // Vertices that are split for their UVs must be welded to be smoothed as one, as PolygonMesh
    // does.
    isIndexedTriangles &= points.length > 0 && (normals.length > 0 || uvs.length == 0);
    List<Primitive> primitives =
        isIndexedTriangles ? List.of(triangles(points)) : polygons(points, ends);
    return ScanScene.of(primitives, maps, origin, context.warnings());
  }

  private void readVertices(PlyTable table) {
    positions = table.vectors(3, "x", "y", "z");
    normals = table.vectors(3, "nx", "ny", "nz", "normal_x", "normal_y", "normal_z");
    uvs = table.vectors(2, "s", "t", "u", "v", "texture_u", "texture_v", "texture_s", "texture_t");
    colors = table.colors();
    if (positions.length < table.rows) {
      throw new BadInputException("its vertices have no x, y and z");
    }
    table.read();
    table.linearize(colors);
    origin = table.origin;
    // PLY counts v from the bottom, and a scene from the top.
    for (int at = 1; at < uvs.length; at += 2) {
      uvs[at] = 1 - uvs[at];
    }
  }

  private void readFaces(PlyTable table) {
    faces = table.lists(false, INDICES);
    faceUvs = table.lists(true, "texcoord");
    faceColors = table.colors();
    faceTextures = table.vectors(1, "texnumber");
    if (faces.ends().length < table.rows) {
      throw new BadInputException("its faces have no vertex_indices");
    }
    table.read();
    table.linearize(faceColors);
  }

  private void addTexture(String path) {
    NamedBytes image = context.files().takeImage(path, context.warnings()::add);
    ImageSize.checkSize(image.bytes(), image.name());
    hasTexture |= image.bytes().length > 0;
    maps.add(
        Map.of("color", new Texture(image.name(), image.bytes(), Texture.REPEAT, Texture.REPEAT)));
  }

  /** An index of −1 starts a new strip. A triangle with an index twice only joins two strips. */
  private void addStrips(IntList corners) {
    int[] indices = strips.values().values;
    int at = 0;
    for (int end : strips.ends()) {
      for (int run = 0; at < end; at++) {
        run = indices[at] < 0 ? 0 : run + 1;
        if (run >= 3) {
          int a = indices[at - 1 - run % 2];
          int b = indices[at - 2 + run % 2];
          if (a != b && a != indices[at] && b != indices[at]) {
            corners.add(a);
            corners.add(b);
            corners.add(indices[at]);
            Limits.checkTriangles(corners.size / 3.0);
          }
        }
      }
    }
  }

  /** What a scanner writes: the file's own vertices and indices will do. */
  private Primitive triangles(int[] points) {
    Limits.checkTriangles(points.length / 3.0);
    PolygonMesh.checkIndices(points, positions.length / 3);
    Map<String, Attribute> attributes = new LinkedHashMap<>();
    if (uvs.length > 0) {
      attributes.put(Primitive.TEXCOORD + 0, new FloatAttribute(uvs, 2));
    }
    if (colors.length > 0) {
      attributes.put(colorName(), new FloatAttribute(colors, 3));
    }
    if (normals.length == 0) {
      return ScanNormals.primitive(positions, points, attributes);
    }
    attributes.put(Primitive.POSITION, new FloatAttribute(positions, 3));
    attributes.put(Primitive.NORMAL, new FloatAttribute(normals, 3));
    return new Primitive(attributes, points, 0, List.of());
  }

  private List<Primitive> polygons(int[] points, int[] ends) {
    PolygonMesh mesh = new PolygonMesh(positions, points, ends);
    if (normals.length > 0) {
      mesh.put(Primitive.NORMAL, normals, 3, points);
    } else {
      mesh.makeNormals(face -> 0, PolygonMesh.CREASE);
    }
    if (faceUvs.values().size > 0) {
      putFaceUvs(mesh, points.length);
    } else if (uvs.length > 0) {
      mesh.put(Primitive.TEXCOORD + 0, uvs, 2, points);
    }
    if (colors.length > 0) {
      mesh.put(colorName(), colors, 3, points);
    } else if (faceColors.length == 3 * ends.length) {
      mesh.put(colorName(), faceColors, 3, mesh.polygonOfEachCorner());
    }
    List<Primitive> primitives = new ArrayList<>();
    for (PolygonMesh.Piece piece : mesh.split(this::textureOf, maps.size())) {
      primitives.add(new Primitive(piece.attributes(), piece.indices(), piece.slot(), List.of()));
    }
    return primitives;
  }

  /** A face may have none. */
  private void putFaceUvs(PolygonMesh mesh, int corners) {
    int[] bits = faceUvs.values().values;
    float[] values = new float[2 * corners];
    int[] indices = new int[corners];
    for (int face = 0, corner = 0, at = 0;
        face < faces.ends().length;
        at = faceUvs.ends()[face++]) {
      for (; corner < faces.ends()[face]; corner++, at += 2) {
        indices[corner] = corner;
        if (at + 1 < faceUvs.ends()[face]) {
          values[2 * corner] = Float.intBitsToFloat(bits[at]);
          values[2 * corner + 1] = 1 - Float.intBitsToFloat(bits[at + 1]);
        }
      }
    }
    mesh.put(Primitive.TEXCOORD + 0, values, 2, indices);
  }

  private int textureOf(int face) {
    float number = face < faceTextures.length ? faceTextures[face] : 0;
    return number >= 0 && number < maps.size() ? (int) number : 0;
  }

  /** A scan with a texture has the same colours at its vertices, which must not tint it again. */
  private String colorName() {
    return (hasTexture ? Primitive.CUSTOM : "") + Primitive.COLOR + 0;
  }
}
