package halflight.build.patch;

import halflight.json.Json;
import halflight.platform.JsJson;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.emit.ProgramEmitter;

/** Has the browser write numbers for {@link Json#numeral}: Java's own way is 11 KB of tables. */
public final class NumeralPatch implements ClassHolderTransformer {
  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
    if (type.getName().equals(Json.class.getName())) {
      MethodDescriptor numeral = new MethodDescriptor("numeral", double.class, String.class);
      ProgramEmitter body = ProgramEmitter.create(type.getMethod(numeral), context.getHierarchy());
      body.invoke(JsJson.class, "numeral", String.class, body.var(1, double.class)).returnValue();
    }
  }
}
