package halflight.e2e.render;

import static halflight.shading.reference.GlslBuiltins.length;
import static halflight.shading.reference.GlslBuiltins.vec3;
import static halflight.shading.reference.MathGlsl.largest;
import static halflight.shading.reference.MathGlsl.unit;
import static halflight.shading.reference.SrgbGlsl.encodeSrgb;
import static halflight.shading.reference.SurfaceGlsl.arriving;
import static java.lang.Math.max;

import halflight.e2e.support.Card;
import halflight.e2e.support.Image;
import halflight.shading.reference.IncidentLight;
import halflight.shading.reference.PlacedLight;
import halflight.shading.reference.Vec3;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** White cards with exact shadows, as {@link Card#BASE_LOOK} sees them. */
record TracedCards(List<Card> cards, List<PlacedLight> lamps, int side) {
  /**
   * @param shaded a bit for each lamp that would light the point, but for another card
   */
  private record Sight(Card card, int shaded, Vec3 light) {}

  /** Along edges, which filters and samples blur, it copies {@code actual}. */
  Image picture(Image actual) {
    return Image.paint(
        side,
        side,
        (x, y) -> isAtEdge(x, y) ? actual.at(x, y) : Image.pixel(encodeSrgb(trace(x, y).light)));
  }

  /** The pixels that are well inside the shadow of one lamp. */
  long shadedBy(int lamp) {
    return IntStream.range(0, side * side)
        .filter(
            i ->
                ((trace(i % side, i / side).shaded >> lamp) & 1) == 1
                    && !isAtEdge(i % side, i / side))
        .count();
  }

  private boolean isAtEdge(int x, int y) {
    Sight middle = trace(x, y);
    return IntStream.range(0, 9)
        .mapToObj(i -> trace(x + i % 3 - 1, y + i / 3 - 1))
        .anyMatch(near -> !near.card.equals(middle.card) || near.shaded != middle.shaded);
  }

  private Sight trace(int x, int y) {
    Vec3 onWall =
        Card.WALL
            .center()
            .plus(vec3(2 * x + 1 - side, side - 2 * y - 1, 0).times(Card.WALL.halfSide() / side));
    Vec3 direction = unit(onWall.minus(Card.EYE));
    Card seen =
        cards.stream()
            .filter(card -> card.hit(Card.EYE, direction, 100).isPresent())
            .max(Comparator.comparingDouble(card -> card.center().z()))
            .orElse(Card.WALL);
    Vec3 point = seen.hit(Card.EYE, direction, 100).orElse(onWall);
    int shaded = 0;
    Vec3 sum = Vec3.ZERO;
    for (int i = 0; i < lamps.size(); i++) {
      IncidentLight light = lamps.get(i).seenFrom(point);
      double reach = light.isLocal > 0 ? length(lamps.get(i).position().minus(point)) : 100;
      Vec3 lambert = arriving(light).times(max(light.L.z(), 0));
      if (largest(lambert) > 0
          && cards.stream().anyMatch(card -> card.hit(point, light.L, reach).isPresent())) {
        shaded |= 1 << i;
      } else {
        sum = sum.plus(lambert);
      }
    }
    return new Sight(seen, shaded, sum);
  }
}
