package halflight.viewer.worker;

import halflight.io.file.ModelFiles;
import halflight.json.Json;
import halflight.mesh.Bake;
import halflight.mesh.Mesh;
import halflight.mesh.Model;
import halflight.mesh.Part;
import halflight.platform.JsJson;
import halflight.scene.Material;
import halflight.scene.Texture;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSString;
import org.teavm.jso.typedarrays.Float32Array;
import org.teavm.jso.typedarrays.Int16Array;
import org.teavm.jso.typedarrays.Int32Array;
import org.teavm.jso.typedarrays.Int8Array;

/** What the worker tells the page: a kind, then values that are read in the order written. */
public final class ModelMessage {
  /** Then the stage's name and its fraction. */
  public static final int PROGRESS = 0;

  /** Then the file's name, the model, and the guess at its parts or why there is none. */
  public static final int MODEL = 1;

  public static final int BAKE = 2;

  /** Then the model and its bake. */
  public static final int BAKED_MODEL = 3;

  /** Then the reason, and the side files whose absence is the cause. */
  static final int FAILURE = 4;

  public final JSArray<JSObject> values;
  private int next;

  public ModelMessage(int kind) {
    this(new JSArray<>());
    put(kind);
  }

  public ModelMessage(JSArray<JSObject> values) {
    this.values = values;
  }

  /** Hands its arrays over to the page, so the page copies nothing and the worker loses them. */
  void post() {
    post(values);
  }

  public ModelMessage put(double number) {
    values.push(JSNumber.valueOf(number));
    return this;
  }

  public ModelMessage put(String text) {
    values.push(JSString.valueOf(text));
    return this;
  }

  public ModelMessage put(List<String> texts) {
    put(texts.size());
    for (String text : texts) {
      put(text);
    }
    return this;
  }

  public ModelMessage put(Bake bake) {
    values.push(Int16Array.fromJavaArray(bake.values()));
    return this;
  }

  public ModelMessage put(Model model) {
    Mesh mesh = model.mesh();
    put(mesh.positions()).put(mesh.normals()).put(mesh.uvs()).put(mesh.colors()).put(mesh.sway());
    values.push(Int32Array.fromJavaArray(mesh.indices()));
    put(mesh.moreUvs()).put(mesh.tangents());
    put(model.parts().size());
    for (Part part : model.parts()) {
      put(part.name()).put(part.firstIndex()).put(part.indexCount()).put(part.material());
      put(part.labels());
    }
    put(model.warnings()).put(model.files().used()).put(model.files().missing());
    // In a list, so that no key of it is taken for that of a typed array.
    values.push(JsJson.toJs(List.of(model.look())));
    return put(model.size()[0])
        .put(model.size()[1])
        .put(model.size()[2])
        .put(model.triangles())
        .put(model.rig());
  }

  private ModelMessage put(float[] array) {
    values.push(Float32Array.fromJavaArray(array));
    return this;
  }

  private ModelMessage put(byte[] array) {
    values.push(Int8Array.fromJavaArray(array));
    return this;
  }

  private void put(Material material) {
    put(material.maps().size());
    for (Map.Entry<String, Texture> slot : material.maps().entrySet()) {
      Texture texture = slot.getValue();
      put(slot.getKey()).put(texture.name()).put(texture.file());
      put(texture.wrapU()).put(texture.wrapV()).put(texture.isNearest()).put(texture.uvSet());
    }
    put(material.baseColor()).put(material.metallic()).put(material.roughness());
    put(material.normalScale()).put(material.alphaCutoff()).put(material.doubleSided());
    Material.Extras extras = material.extras();
    put(extras.emission()).put(extras.occlusion()).put(extras.isBlended()).put(extras.isUnlit());
    put(extras.extensions()).put(extras.defaultPart());
  }

  private ModelMessage put(boolean flag) {
    return put(flag ? 1 : 0);
  }

  public double number() {
    return ((JSNumber) values.get(next++)).doubleValue();
  }

  public int integer() {
    return (int) number();
  }

  public String text() {
    return ((JSString) values.get(next++)).stringValue();
  }

  public List<String> texts() {
    List<String> texts = new ArrayList<>();
    for (int left = integer(); left > 0; left--) {
      texts.add(text());
    }
    return texts;
  }

  public Object json() {
    return JsJson.toJava(values.get(next++));
  }

  public Bake bake() {
    return new Bake(((Int16Array) values.get(next++)).toJavaArray());
  }

  public Model model() {
    Mesh mesh =
        new Mesh(
            floats(),
            floats(),
            floats(),
            bytes(),
            bytes(),
            ((Int32Array) values.get(next++)).toJavaArray(),
            floats(),
            floats());
    List<Part> parts = new ArrayList<>();
    for (int left = integer(); left > 0; left--) {
      parts.add(new Part(text(), integer(), integer(), material(), text()));
    }
    List<String> warnings = texts();
    ModelFiles files = new ModelFiles(texts(), texts());
    Map<String, Object> look =
        Json.object(Json.list(JsJson.toJava(values.get(next++)), "").get(0), "");
    double[] size = {number(), number(), number()};
    return new Model(mesh, parts, Bake.NONE, size, integer(), warnings, files, look, bytes());
  }

  private Material material() {
    Map<String, Texture> maps = new LinkedHashMap<>();
    for (int left = integer(); left > 0; left--) {
      maps.put(text(), new Texture(text(), bytes(), integer(), integer(), flag(), integer()));
    }
    return new Material(
        floats(),
        single(),
        single(),
        single(),
        single(),
        flag(),
        maps,
        new Material.Extras(floats(), single(), flag(), flag(), floats(), text()));
  }

  private boolean flag() {
    return integer() == 1;
  }

  private float single() {
    return (float) number();
  }

  private float[] floats() {
    return ((Float32Array) values.get(next++)).toJavaArray();
  }

  private byte[] bytes() {
    return ((Int8Array) values.get(next++)).toJavaArray();
  }

  /** Small arrays are copied: handing over thousands of buffers takes quadratic time. */
  @JSBody(
      params = "values",
      script =
          "var large = values.filter(function(value) { return value.byteLength > 1e5; });"
              + " postMessage(values, Array.from(new Set(large.map(function(array) {"
              + " return array.buffer; }))));")
  private static native void post(JSArray<JSObject> values);
}
