package halflight.io;

import static halflight.io.FbxSample.layer;
import static halflight.io.FbxSample.property;
import static halflight.io.file.NamedBytes.ofText;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.bake.Baker;
import halflight.bake.Cutout;
import halflight.build.JvmJson;
import halflight.fuzz.Mutator;
import halflight.io.file.NamedBytes;
import halflight.mesh.Mesh;
import halflight.mesh.Model;
import halflight.mesh.Part;
import halflight.mesh.guess.PartGuess;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Small files that use nearly all that the readers know, for the fuzzer to damage. */
public final class Samples {
  private static final NamedBytes PNG = Loads.image("t.png", 2);
  private static final List<GltfSample> GLTFS = List.of(ordinary(), animated(), textured());

  private static final List<NamedBytes> OBJ =
      List.of(
          ofText(
              "a.obj",
              """
              # C:\\models\\
              mtllib a.mtl my lib.mtl
              o LeftEye
              v 0 0 0 1 0.5 0
              v 1,5 0 0 1
              v 0.4 0.4 0
              v 0 1e0 0\r
              v -.5 +2 3
              vt 0 0
              vt 1 0.5 0
              vn 0 0 1
              vn 0 1 0
              usemtl one
              s 1
              f 1/1/1 2/2/1 3/1/2 4/2/2
              g hair
              usemtl two
              s off
              f -1//1 -2//2 \\
                -3//1 # a comment
              usemtl three
              f 1/1 2/2 5/2 4/1 3/1
              l 1 2
              """),
          ofText(
              "a.mtl",
              """
              newmtl one
              Kd 0.5 0.2 0.1
              Ke 1 0 0
              Ns 90
              d 0.5
              map_Kd -s 2 2 1 -o 0.5 0 -clamp on maps\\t.tga
              map_d t.png
              bump -bm 0.5 t_nor.png
              newmtl three
              Tr 0.2
              Pr 0.3
              Pm 1
              map_Ke ../T.PNG
              map_Ns -s 3 3 t.png
              map_Pm "t.tga"
              disp -mm 0 1 t.jpg
              """),
          new NamedBytes("t.tga", Loads.TGA),
          PNG);

  private static final List<NamedBytes> FBXS =
      List.of(
          riggedFbx().text(),
          riggedFbx().binary(),
          riggedFbx().binary(7500, ByteOrder.BIG_ENDIAN, false));

  private static final List<NamedBytes> PLYS =
      Stream.of("ascii", "binary_little_endian", "binary_big_endian")
          .flatMap(Samples::plys)
          .toList();

  private static final float[] FOLD = {0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 1};
  private static final List<NamedBytes> STLS =
      List.of(ScanSamples.textStl(FOLD), ScanSamples.binaryStl("solid COLOR=", FOLD));

  private Samples() {}

  /** Each model, first among its files. */
  public static Stream<List<NamedBytes>> everyFormat() {
    Stream<NamedBytes> others = Stream.of(FBXS.get(1), PLYS.get(0), STLS.get(1), namedRig().glb());
    return Stream.concat(
        Stream.concat(GLTFS.stream().map(GltfSample::glb), others)
            .map(model -> List.of(model, PNG)),
        Stream.of(OBJ));
  }

  /** A skinned triangle on two joints, with a clip that stands still and then one with no name. */
  public static GltfSample namedRig() {
    String moves = "'channels':[{'sampler':0,'target':{'node':2,'path':'translation'}}]";
    return new GltfSample()
        .floats("VEC4", 0, 0, 0, 0, 1, 1, 0, 0, 0, 1, 0, 0)
        .floats("VEC4", 1, 0, 0, 0, 0.5f, 0.5f, 0, 0, 1, 3, 0, 0)
        .floats("SCALAR", 0, 1)
        .floats("VEC3", 0, 1, 0, 0, 1, 0)
        .floats("VEC3", 0, 1, 0, 0, 1, 2)
        .primitives("{'attributes':{'POSITION':0,'JOINTS_0':1,'WEIGHTS_0':2}}")
        .with("scenes", "[{'nodes':[0,1]}]")
        .with("skins", "[{'joints':[1,2]}]")
        .with(
            "nodes",
            "[{'name':'Body','mesh':0,'skin':0},{'name':'Hips','children':[2]},"
                + "{'name':'Head','translation':[0,1,0]}]")
        .with(
            "animations",
            "[{'name':'Still','samplers':[{'input':3,'output':4}],%s},".formatted(moves)
                + "{'samplers':[{'input':3,'output':5}],%s}]".formatted(moves));
  }

  public static List<NamedBytes> obj() {
    return OBJ;
  }

  /** Reads the OBJ, with damage to its file of this extension. */
  public static void readDamaged(Mutator mutator, String extension) {
    List<NamedBytes> files = new ArrayList<>();
    for (NamedBytes file : OBJ) {
      boolean isVictim = file.name().endsWith(extension);
      files.add(isVictim ? new NamedBytes(file.name(), mutator.bytes(file.bytes())) : file);
    }
    read(mutator, files);
  }

  /** Reads a damaged FBX, PLY or STL, by its extension. */
  public static void readDamagedModel(Mutator mutator, String extension) {
    NamedBytes sound = mutator.oneOf(Map.of("fbx", FBXS, "ply", PLYS, "stl", STLS).get(extension));
    read(mutator, List.of(new NamedBytes(sound.name(), mutator.bytes(sound.bytes())), PNG));
  }

  /**
   * Two joints, a blend shape with an in-between, two materials' slots, and a take of two layers.
   */
  public static FbxSample riggedFbx() {
    String mesh =
        "Vertices: [0,0,0, 2,1,0, 4,0,0, 2,3,0, 0,0,1] PolygonVertexIndex: [0,1,2,-4, 0,3,-5] "
            + layer("Normal", "ByPolygon", "Normals: [0,0,1, 1,0,0]")
            + layer("UV", "ByPolygonVertex", "Name: 'u' UV: [0,0, 1,1] UVIndex: [0,1,0,1,0,-1,1]")
            + layer("Color", "AllSame", "Colors: [1,0,0,1]")
            + layer("Material", "ByPolygon", "Materials: [0,1]");
    String bind = "[1,0,0,0, 0,1,0,0, 0,0,1,0, 0,0,1,1]";
    return FbxSample.of(mesh, property("GeometricScaling", 1, -1, 1))
        .material(property("Maya|baseColor", 1, 0, 0), property("Maya|metalness", 0.5))
        .texture("DiffuseColor", PNG, property("UVSet", "u"), property("Rotation", 0, 0, 30))
        .texture("Bump", new NamedBytes("maps/t.tga", new byte[0]))
        .object(4, "Material", "other", "", "ShadingModel: 'lambert'", 1)
        .model(5, 0, property("Lcl Scaling", 1, 2, 1), property("RotationPivot", 1, 0, 0))
        .model(6, 5, property("InheritType", 2), property("RotationOrder", 4))
        .object(
            7,
            "Geometry",
            "",
            "Mesh",
            FbxSample.SQUARE + layer("Smoothing", "ByPolygon", "Smoothing: [1]"),
            6)
        .object(20, "Deformer", "", "Skin", "", 2)
        .object(
            21, "Deformer", "", "Cluster", "Indexes: [0,1] Weights: [1,0.5] Transform: " + bind, 20)
        .object(
            22,
            "Deformer",
            "",
            "Cluster",
            "Indexes: [1,2] Weights: [0.5,1] TransformLink: " + bind,
            20)
        .connect(5, 21, "")
        .connect(6, 22, "")
        .object(30, "Deformer", "face", "BlendShape", "", 2)
        .object(
            31,
            "Deformer",
            "face.a",
            "BlendShapeChannel",
            "DeformPercent: 60 FullWeights: [50,100]",
            30)
        .object(32, "Geometry", "", "Shape", "Indexes: [3] Vertices: [0,1,0] Normals: [1,0,0]", 31)
        .object(33, "Geometry", "", "Shape", "Indexes: [3,4] Vertices: [0,1,1, 1,0,0]", 31)
        .take(10, "wave", property("LocalStop", FbxSample.SECOND))
        .object(12, "AnimationLayer", "", "", "", 10)
        .keys(
            11,
            6,
            "Lcl Rotation",
            "Z",
            FbxSample.curve(0x3004108, new int[] {0, 0, 0x0d050d05, 0}, 0, 0, 0.5, 90, 1, 10))
        .keys(
            12,
            6,
            "Lcl Rotation",
            "X",
            FbxSample.line(0, 0, 0.5, 20) + "Post-Extrapolation: { Type: M }")
        .keys(11, 5, "Lcl Scaling", "X", FbxSample.curve(0x2, new int[4], 0, 1, 0.2, 2))
        .keys(11, 31, "DeformPercent", "DeformPercent", FbxSample.line(0, 0, 1, 100));
  }

  private static Stream<NamedBytes> plys(String format) {
    String vertices = "element vertex 4;property float x;property double y;property short z;";
    String faces =
        "property uchar red;property uchar green;property uchar blue;comment TextureFile t.png;element face 1;"
            + "property list uchar int vertex_indices;property list uchar float texcoord";
    return Stream.of(
        ScanSamples.ply(
            format,
            vertices + faces,
            "fdsbbb".repeat(4) + "biiiibff",
            0,
            0,
            0,
            9,
            9,
            9,
            1,
            0,
            0,
            9,
            9,
            9, //
            1,
            1,
            0,
            9,
            9,
            9,
            0,
            1,
            1,
            9,
            9,
            9,
            4,
            0,
            1,
            2,
            3,
            2,
            0.5,
            0.5),
        ScanSamples.ply(
            format,
            vertices + "element tristrips 1;property list int int vertex_indices",
            "fds".repeat(4) + "iiiiii", //
            0,
            0,
            0,
            1,
            0,
            0,
            0,
            1,
            0,
            0,
            0,
            1,
            5,
            0,
            1,
            2,
            3,
            -1));
  }

  public static void readDamagedGltf(Mutator mutator) {
    GltfSample sound = mutator.oneOf(GLTFS);
    Object tree = sound.tree();
    byte[] data = mutator.oneIn(4) ? mutator.bytes(sound.binary()) : sound.binary();
    boolean isTreeDamaged = !mutator.oneIn(5);
    NamedBytes glb = GltfSample.glb(JvmJson.write(isTreeDamaged ? mutator.tree(tree) : tree), data);
    byte[] bytes = isTreeDamaged ? glb.bytes() : mutator.bytes(glb.bytes());
    read(mutator, List.of(new NamedBytes(glb.name(), bytes), PNG));
  }

  private static void read(Mutator mutator, List<NamedBytes> files) {
    files.forEach(
        file ->
            ModelReader.sideFiles(
                file, files.indexOf(file) == 0, Loads.FORMATS, new JvmPlatform()));
    Model model = Loads.read(files.toArray(NamedBytes[]::new));
    assertSound(model);
    new PartGuess(model).json(Map.of());
    if (mutator.oneIn(16) && model.triangles() < 1000) {
      List<Cutout> cutouts =
          Collections.nCopies(model.parts().size(), new Cutout(1, 1, new byte[1]));
      Baker.bake(model, cutouts, new Baker.Quality(20, 4, mutator.oneIn(2) ? 1 : 1000), done -> {});
    }
  }

  private static void assertSound(Model model) {
    Mesh mesh = model.mesh();
    assertEquals(mesh.indices().length, model.parts().stream().mapToInt(Part::indexCount).sum());
    assertEquals(mesh.indices().length, 3 * model.triangles());
    for (int corner = 0; corner < Math.min(mesh.indices().length, 3000); corner++) {
      assertEquals(1, Loads.normal(mesh, corner).length(), 1e-4);
      assertTrue(Loads.position(mesh, corner).length() < 1.001);
    }
  }

  private static GltfSample ordinary() {
    return new GltfSample()
        .floats("VEC3", 0, 0, 1, 0, 1, 0, 1, 0, 0)
        .floats("VEC2", 0, 0, 1, 0, 0, 1)
        .indices(new byte[] {0, 1, 2, 2, 1, 0})
        .view("'byteStride':4,", new byte[12])
        .accessor("'bufferView':4,'byteOffset':0,'componentType':5121,'normalized':true", "VEC4", 3)
        .view("", PNG.bytes())
        .primitives(
            "{'attributes':{'POSITION':0,'NORMAL':1,'TEXCOORD_0':2,'COLOR_0':4},'indices':3,"
                + "'material':0,'mode':4},{'attributes':{'POSITION':1}}")
        .with("scene", "0")
        .with(
            "nodes",
            "[{'name':'Eye','mesh':0,'children':[1],'rotation':[0,0,0,1],'scale':[1,-1,1]},"
                + "{'mesh':0,'matrix':[1,0,0,0,0,2,0,0,0,0,1,0,5,0,0,1]}]")
        .with(
            "materials",
            "[{'name':'Skin','alphaMode':'MASK','alphaCutoff':0.5,'emissiveFactor':[1,0,0],"
                + "'normalTexture':{'index':0,'scale':1},'pbrMetallicRoughness':"
                + "{'baseColorFactor':[1,1,1,1],'baseColorTexture':{'index':0,'texCoord':0}}}]")
        .with("textures", "[{'source':0,'sampler':0}]")
        .with("samplers", "[{'wrapS':33071,'wrapT':33648,'magFilter':9728}]")
        .with("images", "[{'bufferView':5}]");
  }

  private static GltfSample animated() {
    return new GltfSample()
        .floats("VEC4", 0, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0)
        .floats("VEC4", 0.5f, 0.5f, 0, 0, 1, 0, 0, 0, 0, 0, 0, 1)
        .indices(new byte[] {0, 1, 2, 0})
        .accessor("'bufferView':1,'componentType':5126", "MAT4", 0)
        .accessor(
            "'bufferView':0,'componentType':5126,'sparse':{'count':2,'values':{'bufferView':1},"
                + "'indices':{'bufferView':3,'componentType':5121}}",
            "VEC3",
            3)
        .view(
            "'extensions':{'EXT_meshopt_compression':{'buffer':0,'byteOffset':0,'byteLength':36,"
                + "'count':3,'byteStride':12,'mode':'ATTRIBUTES','filter':'NONE'}},")
        .accessor("'bufferView':4,'componentType':5126", "VEC3", 3)
        .accessor("'componentType':5126", "MAT4", 2)
        .view("", new byte[] {2, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0})
        .accessor("'bufferView':5,'componentType':5125", "SCALAR", 3)
        .with(
            "meshes",
            "[{'weights':[0.5],'primitives':[{'mode':5,'indices':3,'targets':[{'POSITION':5,"
                + "'NORMAL':0}],'attributes':{'POSITION':6,'NORMAL':0,'JOINTS_0':1,'WEIGHTS_0':2}},"
                + "{'indices':8,'attributes':{'POSITION':0,'NORMAL':0}},"
                + "{'mode':6,'attributes':{'POSITION':5}},{'mode':1,'attributes':{'POSITION':0}}]}]")
        .with("skins", "[{'joints':[1,3]},{'joints':[2,3],'inverseBindMatrices':7}]")
        .with(
            "nodes",
            "[{'mesh':0,'skin':0,'children':[1,2]},{'mesh':0,'skin':1,'translation':[0,1,0]},"
                + "{'mesh':0,'weights':[1],'extensions':{'KHR_node_visibility':{'visible':true},"
                + "'EXT_mesh_gpu_instancing':{'attributes':{'TRANSLATION':0,'ROTATION':2}}}},"
                + "{'scale':[2,2,2]}]")
        .with(
            "animations",
            "[{'samplers':[{'input':8,'output':5,'interpolation':'STEP'}],'channels':["
                + "{'sampler':0,'target':{'node':1,'path':'scale'}}]},{'samplers':[{'input':8,'output':1}],"
                + "'channels':[{'sampler':0,'target':{'node':3,'path':'rotation'}}]}]")
        .with("extensionsRequired", "['EXT_meshopt_compression','KHR_materials_sheen']");
  }

  private static GltfSample textured() {
    String material =
        """
        {'alphaMode':'BLEND','pbrMetallicRoughness':{'metallicFactor':0},
         'occlusionTexture':{'index':1,'texCoord':1,'strength':0.5},
         'emissiveTexture':{'index':2,'extensions':{'KHR_texture_transform':
           {'offset':[0,1],'scale':[2,2],'rotation':1,'texCoord':0}}},
         'extensions':{'KHR_materials_unlit':{},
           'KHR_materials_emissive_strength':{'emissiveStrength':2},
           'KHR_materials_transmission':{'transmissionFactor':1},
           'KHR_materials_specular':{'specularTexture':{'index':1}},
           'KHR_materials_pbrSpecularGlossiness':{'diffuseFactor':[1,1,1,1],'glossinessFactor':1,
             'specularFactor':[1,1,1],'diffuseTexture':{'index':0},
             'specularGlossinessTexture':{'index':1}}}}""";
    String embedded = "data:image/png;base64," + Base64.getEncoder().encodeToString(PNG.bytes());
    return GltfMaterialTest.textured(material, "maps/%74.png", embedded)
        .with(
            "textures",
            "[{'source':0},{'source':1},{'extensions':{'KHR_texture_basisu':{'source':0}}}]");
  }
}
