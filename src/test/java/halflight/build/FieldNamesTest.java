package halflight.build;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Map;
import org.junit.jupiter.api.Test;

final class FieldNamesTest {
  @Test
  void classesShareNamesButNeverWithAnAncestor() {
    String script =
        """
        function G(){this.$id$=0;}
        function A(){let a=this;G.call(a);a.lg=null;a.lj=0.0;}
        let x=1,B=I(A),N=I();
        function C(){B.call(this);this.pQ=null;}
        function D(){N.call(this);this.oQ=0;}
        """;
    assertEquals(Map.of("lg", "$a", "lj", "$b", "pQ", "$c", "oQ", "$a"), FieldNames.of(script));
  }
}
