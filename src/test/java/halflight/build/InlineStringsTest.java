package halflight.build;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

final class InlineStringsTest {
  @Test
  void eachNumberBecomesItsStringWhateverThatHolds() {
    String script =
        """
        let P,Z=strings=>{A();P=new Array(strings.length);for(;;){P[i]=Q(S(strings[i]));}},\
        G=index=>P[index],f=()=>[G(1),BG(0),a.G(0),G(0)];\
        Z(["$1","\\"]);","unused"]);
        """;
    assertEquals(
        """
        let P,G=text=>P.get(text)??P.set(text,S(text)).get(text),\
        f=()=>[G("\\"]);"),BG(0),a.G(0),G("$1")];P=new Map;A();
        """,
        InlineStrings.apply(script));
  }
}
