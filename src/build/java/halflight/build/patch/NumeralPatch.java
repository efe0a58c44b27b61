package halflight.build.patch;

import halflight.json.Json;
import halflight.platform.JsJson;
import org.teavm.jso.JSBody;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;

/**
 * Has the browser write numbers. For {@link Json#numeral}, Java's own way is 11 KB of tables; for
 * an integer it is 0.4 KB of the viewer's script, gzipped.
 */
public final class NumeralPatch implements ClassHolderTransformer {
  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
    if (type.getName().equals(Json.class.getName())) {
      MethodDescriptor numeral = new MethodDescriptor("numeral", double.class, String.class);
      ProgramEmitter body = ProgramEmitter.create(type.getMethod(numeral), context.getHierarchy());
      body.invoke(JsJson.class, "numeral", String.class, body.var(1, double.class)).returnValue();
    } else if (type.getName().equals("java.lang.AbstractStringBuilder")) {
      ValueType self = ValueType.object(type.getName());
      ValueType whole = ValueType.INTEGER;
      MethodDescriptor insert = new MethodDescriptor("insert", whole, whole, whole, self);
      ProgramEmitter body = ProgramEmitter.create(type.getMethod(insert), context.getHierarchy());
      ValueEmitter digits =
          body.invoke(
              Integers.class, "digits", String.class, body.var(2, whole), body.var(3, whole));
      body.var(0, type).invokeSpecial("insert", self, body.var(1, whole), digits).returnValue();
    } else if (type.getName().equals(Integer.class.getName())) {
      MethodDescriptor hex = new MethodDescriptor("toHexString", int.class, String.class);
      ProgramEmitter body = ProgramEmitter.create(type.getMethod(hex), context.getHierarchy());
      body.invoke(Integers.class, "hex", String.class, body.var(1, int.class)).returnValue();
    }
  }

  /** Runs in the browser. A patch can call no native method itself. */
  static final class Integers {
    private Integers() {}

    static String digits(int value, int radix) {
      return written(value, radix);
    }

    static String hex(int value) {
      return written(value < 0 ? value + 0x1p32 : value, 16);
    }

    @JSBody(
        params = {"value", "radix"},
        script = "return value.toString(radix);")
    private static native String written(double value, int radix);
  }
}
