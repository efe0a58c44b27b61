package halflight.mesh.guess;

import halflight.mesh.Model;
import halflight.mesh.Part;
import halflight.mesh.guess.PartSurvey.Sample;
import halflight.scene.Material;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;

/** What the parts are that no name tells of, by their shape, place, alpha and colour. */
final class SurveyedKinds {
  /** With more parts than this, a model is an assembly, and is not searched for eyes. */
  private static final int MOST_PARTS_OF_FIGURE = 200;

  /** Two eyes, each with a cornea and a separate iris. */
  private static final int MOST_EYE_PIECES = 6;

  /** In half-diagonals of the model: the eye of a cartoon's head. */
  private static final double WIDEST_EYE = 0.35;

  /** Skin that shares a material with clothes may be as little of it as this. */
  private static final double LEAST_SKIN = 0.12;

  private final Model model;
  private final List<PartSurvey> surveys;
  private final List<PartKind> kinds;

  /** Of the model's top; its foot is as far below 0. */
  private final double top;

  private SurveyedKinds(Model model, List<PartSurvey> surveys, List<PartKind> named) {
    this.model = model;
    this.surveys = surveys;
    kinds = new ArrayList<>(named);
    double[] size = model.size();
    top = size[1] / Math.sqrt(size[0] * size[0] + size[1] * size[1] + size[2] * size[2]);
  }

  /**
   * @param isFlesh whether the Look takes the model for a creature. If not, only a model that has
   *     hair or eyes is taken for one, since wood and stone may have the colour of skin
   */
  static List<PartKind> of(
      Model model, List<PartSurvey> surveys, List<PartKind> named, boolean isFlesh) {
    SurveyedKinds guess = new SurveyedKinds(model, surveys, named);
    if (named.contains(PartKind.UNKNOWN)) {
      guess.decide(isFlesh);
    }
    return guess.kinds;
  }

  static boolean isFigure(List<PartKind> kinds) {
    for (PartKind kind : kinds) {
      if (kind.isOfFigure()) {
        return true;
      }
    }
    return false;
  }

  /** The index of the skin with the most triangles, which is not the lips or the nails; or −1. */
  static int mainSkin(Model model, List<PartKind> kinds) {
    int main = -1;
    for (int i = 0; i < kinds.size(); i++) {
      if (kinds.get(i) == PartKind.SKIN
          && (main < 0
              || model.parts().get(i).indexCount() > model.parts().get(main).indexCount())) {
        main = i;
      }
    }
    return main;
  }

  static boolean isPlant(List<PartKind> kinds) {
    return kinds.contains(PartKind.LEAF) && !kinds.contains(PartKind.SKIN) && !isFigure(kinds);
  }

  private void decide(boolean isFlesh) {
    if (kinds.size() <= MOST_PARTS_OF_FIGURE) {
      findEyes();
    }
    if (!isFigure(kinds) && !kinds.contains(PartKind.SKIN)) {
      boolean hasBark = kinds.contains(PartKind.BARK) || kinds.contains(PartKind.LEAF);
      mark(PartKind.LEAF, i -> isCards(i) && (hasBark || isGreen(i)));
    }
    if (isPlant(kinds)) {
      mark(PartKind.BARK, i -> !isGreen(i) && material(i).alphaCutoff() == 0);
    } else if (isFlesh || isFigure(kinds)) {
      dressFigure();
    }
  }

  private void findEyes() {
    List<List<PieceBox>> balls = new ArrayList<>();
    List<PieceBox> all = new ArrayList<>();
    for (int i = 0; i < kinds.size(); i++) {
      boolean mayBeEye = kinds.get(i) == PartKind.UNKNOWN || kinds.get(i).isEye();
      balls.add(mayBeEye ? ballsOf(model.parts().get(i)) : List.of());
      all.addAll(balls.get(i));
    }
    mark(
        PartKind.EYE,
        i ->
            !balls.get(i).isEmpty()
                && hasIris(i)
                && all.stream().anyMatch(balls.get(i).get(0)::pairsWith));
    List<PieceBox> eyes = new ArrayList<>();
    for (int i = 0; i < kinds.size(); i++) {
      eyes.addAll(kinds.get(i).isEye() ? balls.get(i) : List.of());
    }
    mark(
        PartKind.EYE_SHELL,
        i ->
            !balls.get(i).isEmpty()
                && surveys.get(i).clearShare() > 0.5
                && eyes.stream().anyMatch(balls.get(i).get(0)::coincidesWith));
  }

  /** Its pieces if they are all small and round; else none. */
  private List<PieceBox> ballsOf(Part part) {
    List<PieceBox> pieces = PieceBox.of(model.mesh(), part);
    for (PieceBox piece : pieces) {
      if (!piece.isRound() || piece.width() > WIDEST_EYE || pieces.size() > MOST_EYE_PIECES) {
        return List.of();
      }
    }
    return pieces;
  }

  /** Mostly white, with something dark on it: not a button or a pearl. */
  private boolean hasIris(int i) {
    PartSurvey survey = surveys.get(i);
    return survey.share(Sample::isWhitish) > 0.25
        && survey.share(sample -> sample.brightness() < 0.45) > 0.01;
  }

  private void dressFigure() {
    mark(PartKind.BROW, i -> isHair(i) && isCards(i) && heightOf(i, 1) - heightOf(i, 0) < 0.04);
    mark(PartKind.HAIR, i -> isHair(i) && isCards(i) && heightOf(i, 1) > 0.8 * top);
    int named = mainSkin(model, kinds);
    Sample skin = named < 0 ? null : surveys.get(named).quantile(0.6, Sample::brightness);
    mark(
        PartKind.SKIN,
        i ->
            !isCards(i)
                && surveys.get(i).share(skin == null ? Sample::isSkinColored : skin::resembles)
                    > LEAST_SKIN);
    if (kinds.contains(PartKind.SKIN)) {
      boolean needsHair = isFigure(kinds) && !kinds.contains(PartKind.HAIR);
      mark(PartKind.HAIR, i -> needsHair && isHair(i) && heightOf(i, 1) > 0.95 * top);
      mark(PartKind.PLAIN, i -> true);
    }
    mark(PartKind.PLAIN, i -> surveys.get(i).clearShare() > 0.05 || isMetal(i));
  }

  /** Of a colour that hair has, and mostly in the model's upper half. */
  private boolean isHair(int i) {
    return heightOf(i, 0.5) > 0 && !isMetal(i) && surveys.get(i).share(Sample::isHairColored) > 0.7;
  }

  /** Whether a map cuts much of it away. */
  private boolean isCards(int i) {
    return material(i).alphaCutoff() > 0
        && material(i).maps().containsKey("color")
        && surveys.get(i).clearShare() > 0.1;
  }

  private boolean isGreen(int i) {
    return surveys.get(i).share(Sample::isGreen) > 0.5;
  }

  /** glTF's default is a rough metal, which says only that the file gave no values. */
  private boolean isMetal(int i) {
    return material(i).metallic() > 0.7 && material(i).roughness() < 0.7;
  }

  private double heightOf(int i, double share) {
    return surveys.get(i).quantile(share, Sample::height).height();
  }

  private Material material(int i) {
    return model.parts().get(i).material();
  }

  /** Gives a kind to each part that has none yet and passes the test. */
  private void mark(PartKind kind, IntPredicate test) {
    for (int i = 0; i < kinds.size(); i++) {
      if (kinds.get(i) == PartKind.UNKNOWN && test.test(i)) {
        kinds.set(i, kind);
      }
    }
  }
}
