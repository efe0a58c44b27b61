package halflight.json;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.look.Quoted;
import java.util.List;
import org.junit.jupiter.api.Test;

final class JsonTest {
  @Test
  void treesAreEqualJustWhenTheJdkSaysSo() {
    List<String> trees =
        List.of(
            "{}",
            "[]",
            "{'a': 1, 'b': [true, 'x']}",
            "{'b': [true, 'x'], 'a': 1.0}",
            "{'a': 1, 'b': ['x', true]}",
            "{'a': 1, 'b': [false, 'x']}",
            "{'a': 1, 'b': [true]}",
            "{'a': 1, 'c': [true, 'x']}",
            "{'a': 1}",
            "{'a': '1'}",
            "{'a': 2}",
            "{'a': null}");
    for (String a : trees) {
      for (String b : trees) {
        assertEquals(
            Quoted.json(a).equals(Quoted.json(b)),
            Json.areEqual(Quoted.json(a), Quoted.json(b)),
            a + " and " + b);
      }
    }
  }

  @Test
  void aLeafThatIsNoJsonEqualsOnlyItself() {
    Object leaf = new Object();
    assertTrue(Json.areEqual(List.of(leaf), List.of(leaf)));
    assertFalse(Json.areEqual(List.of(leaf), List.of(new Object())));
  }
}
