package halflight.export.nodes;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A value of GLSL while it is compiled: a socket for each component, or a struct's members. A bool
 * is 0 or 1.
 */
public final class Symbolic {
  final List<Socket> components;
  final Map<String, Symbolic> members;
  final boolean isInt;

  Symbolic(List<Socket> components, boolean isInt) {
    this.components = components;
    this.members = Map.of();
    this.isInt = isInt;
  }

  Symbolic(Map<String, Symbolic> members) {
    this.components = List.of();
    this.members = members;
    this.isInt = false;
  }

  static Symbolic of(Socket scalar) {
    return new Symbolic(List.of(scalar), false);
  }

  int width() {
    return components.size();
  }

  /** Of a scalar, every index gives the scalar itself. */
  Socket component(int index) {
    return components.get(width() == 1 ? 0 : index);
  }

  /** A struct's member, or a swizzle. */
  Symbolic get(String name) {
    Symbolic member = members.get(name);
    if (member != null) {
      return member;
    }
    return new Symbolic(places(name).stream().map(components::get).toList(), false);
  }

  /** A copy with a value at a path of members, which may end in a swizzle. */
  Symbolic with(List<String> path, Symbolic value) {
    if (path.isEmpty()) {
      return value;
    }
    String name = path.get(0);
    Symbolic inner = get(name).with(path.subList(1, path.size()), value);
    if (members.containsKey(name)) {
      Map<String, Symbolic> changed = new LinkedHashMap<>(members);
      changed.put(name, inner);
      return new Symbolic(changed);
    }
    List<Socket> changed = new ArrayList<>(components);
    List<Integer> places = places(name);
    for (int i = 0; i < places.size(); i++) {
      changed.set(places.get(i), inner.component(i));
    }
    return new Symbolic(changed, false);
  }

  private List<Integer> places(String swizzle) {
    List<Integer> places = new ArrayList<>();
    for (int i = 0; i < swizzle.length(); i++) {
      int place = "xyzwrgba".indexOf(swizzle.charAt(i)) % 4;
      if (place < 0 || place >= width()) {
        throw new IllegalArgumentException("There is no member " + swizzle);
      }
      places.add(place);
    }
    return places;
  }
}
