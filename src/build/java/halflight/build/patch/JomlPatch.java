package halflight.build.patch;

import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.MethodHolder;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;

/** Rewrites the few methods of JOML that reach for what TeaVM lacks, such as {@code Unsafe}. */
public final class JomlPatch implements ClassHolderTransformer {
  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
    if (type.getName().startsWith("org.joml.")) {
      for (MethodHolder method : type.getMethods()) {
        patch(method, context);
      }
    }
  }

  private static void patch(MethodHolder method, ClassHolderTransformerContext context) {
    String name = method.getOwnerName().substring("org.joml.".length()) + "." + method.getName();
    if (name.equals("MemUtil.createInstance")) {
      body(method, context).construct("org.joml.MemUtil$MemUtilNIO").returnValue();
    } else if (name.equals("Math.fma")) {
      ProgramEmitter body = body(method, context);
      ValueType number = method.getResultType();
      ValueEmitter product = body.var(1, number).mul(body.var(2, number));
      product.add(body.var(3, number)).returnValue();
    } else if (name.equals("Math.sin") || name.equals("Math.cosFromSin")) {
      // Uses {@link Math}: JOML's own versions bring a lookup table, and derive the cosine by a
      // square root.
      ProgramEmitter body = body(method, context);
      ValueType number = method.getResultType();
      ValueEmitter angle = body.var(method.parameterCount(), number).cast(double.class);
      body.invoke(Math.class, method.getName().substring(0, 3), double.class, angle)
          .cast(number)
          .returnValue();
    } else if (name.matches("(Options|Runtime|Math)\\.<clinit>")) {
      // These initialisers probe the JVM and fill tables for fast maths. Skipping them leaves every
      // flag false, which selects JOML's plain code.
      body(method, context).exit();
    } else if (method.getName().equals("toString") && method.parameterCount() == 0) {
      body(method, context).constant("JOML").returnValue();
    }
  }

  private static ProgramEmitter body(MethodHolder method, ClassHolderTransformerContext context) {
    return ProgramEmitter.create(method, context.getHierarchy());
  }
}
