package halflight.build.patch;

import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ElementModifier;

/**
 * Hides from TeaVM that a class is final. It keeps every method of a final class that any code
 * calls, but those of another class only if the script can make an instance of it.
 */
public final class FinalPatch implements ClassHolderTransformer {
  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
    if (type.getName().startsWith("halflight.")) {
      type.getModifiers().remove(ElementModifier.FINAL);
    }
  }
}
