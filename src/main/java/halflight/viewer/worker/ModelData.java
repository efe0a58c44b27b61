package halflight.viewer.worker;

import halflight.mesh.Model;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;

/** A baked model as a flat list of numbers, texts and typed arrays, which can go to a worker. */
public final class ModelData {
  private ModelData() {}

  /** The arrays are the model's own. */
  public static JSArray<JSObject> of(Model model) {
    return new ModelMessage(new JSArray<>()).put(model).put(model.bake()).values;
  }

  public static Model read(JSArray<JSObject> values) {
    ModelMessage message = new ModelMessage(values);
    return message.model().withBake(message.bake());
  }
}
