package halflight.build.patch;

import java.lang.reflect.Method;
import java.util.Arrays;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;

/**
 * Has strings searched by the browser. TeaVM's own loops are slower, and are 0.8 KB gzipped of the
 * viewer's script. Each public method of {@link BrowserStrings} takes the place of its namesake.
 */
public final class StringPatch implements ClassHolderTransformer {
  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
    if (!type.getName().equals(String.class.getName())) {
      return;
    }
    for (Method patch : BrowserStrings.class.getMethods()) {
      if (patch.getDeclaringClass() == BrowserStrings.class) {
        Class<?>[] parameters = patch.getParameterTypes();
        Class<?>[] signature = Arrays.copyOfRange(parameters, 1, parameters.length + 1);
        signature[signature.length - 1] = patch.getReturnType();
        MethodHolder own = type.getMethod(new MethodDescriptor(patch.getName(), signature));
        ProgramEmitter body = ProgramEmitter.create(own, context.getHierarchy());
        ValueEmitter[] arguments = new ValueEmitter[parameters.length];
        Arrays.setAll(arguments, i -> body.var(i, parameters[i]));
        body.invoke(BrowserStrings.class, patch.getName(), patch.getReturnType(), arguments)
            .returnValue();
      }
    }
  }
}
