package halflight.mesh.guess;

import java.util.List;
import java.util.Locale;

/** What the name of a material, an object or an image says a part is. */
final class PartNames {
  /**
   * {@code stems} are separated by spaces. Each matches the start of a word; with {@code *} before
   * it, anywhere in a word; and with {@code .} after it, up to the word's end or a plural's s. An
   * underscore stands for a break between words.
   */
  private record Rule(PartKind kind, String stems) {
    boolean matches(String words) {
      // Not by String.split, which would bring TeaVM's regular expressions into the script.
      String all = stems + " ";
      for (int start = 0, end; (end = all.indexOf(' ', start)) >= 0; start = end + 1) {
        String stem = all.substring(start, end).replace('_', ' ');
        stem = stem.startsWith("*") ? stem.substring(1) : " " + stem;
        if (stem.endsWith(".")
            ? words.contains(stem.replace(".", " ")) || words.contains(stem.replace(".", "s "))
            : words.contains(stem)) {
          return true;
        }
      }
      return false;
    }
  }

  /** The first that matches decides, so "Hair_Ribbon" is no hair and "FaceBrow" no face. */
  private static final List<Rule> RULES =
      List.of(
          new Rule(
              PartKind.PLAIN,
              "*accessor acc. *glasses *wear. *patch. eyelet hairband hairpin hairclip hairtie"
                  + " hair_band hair_pin hair_clip hair_tie headband headphone headset *ribbon"
                  + " *armor *armour *suit. earring necklace *髪飾 *リボン *眼鏡 *眼镜 *メガネ"),
          new Rule(
              PartKind.BROW,
              "brow. *eyebrow lash. lashes *eyelash eyeline eye_line augenbraue braue wimper sourcil"
                  + " cil. ceja pestan pestañ sobrancelha cilio sopraccigli ciglia mayu matsuge"
                  + " бров ресниц *眉 *睫 *まつ毛 *まつげ *まゆ *눈썹"),
          new Rule(PartKind.SKIN, "*eyelid eye_lid eyesocket eye_socket eyeshadow eye_shadow"),
          new Rule(
              PartKind.EYE_SHELL,
              "*cornea tear. lacrimal_fluid tearline *moisture eyeshell eye_shell eye_occlusion eyeocclusion"
                  + " eye_ao. eye_edge eye_wet eye_reflection hornhaut"),
          new Rule(PartKind.IRIS, "iris hitomi *瞳 *虹彩"),
          new Rule(
              PartKind.EYE,
              "*eye pupil sclera auge. augen oeil œil yeux ojo. olho. occhi глаз *目. *眼 *눈."),
          new Rule(PartKind.PLAIN, "*chair"),
          new Rule(
              PartKind.HAIR,
              "*hair beard *moustache *mustache goatee sideburn ponytail pigtail braid bangs. wig."
                  + " fur. mane. ahoge haar frisur bart. cheveu barbe. pelo. cabello cabelo barba."
                  + " capelli kami. волос бород *髪 *髮 *头发 *发型 *ヘア *머리카락 *헤어"),
          new Rule(
              PartKind.LEAF,
              "*leaf *leaves leav. *foliage frond needle petal grass blatt blätter laub. feuill"
                  + " hoja. folha fogli лист *葉 *叶"),
          new Rule(PartKind.SKIN, "*skin. haut. peau piel. pele. pelle. hada. кожа *肌 *皮肤 *피부"),
          new Rule(
              PartKind.BARK,
              "*bark *trunk. branch twig stump rinde stamm ecorce écorce tronc corteza кора. ствол"
                  + " *幹 *樹皮 *树皮 *树干"),
          new Rule(
              PartKind.PLAIN,
              "*teeth *tooth *cloth fabric outfit costume uniform garment *shirt top. topmat"
                  + " bottom pant. panties trouser jean shorts legging jacket coat. hood sweater"
                  + " vest. robe. cloak cape. dress skirt bra. bikini sleeve collar scarf tie."
                  + " sock. stocking *shoe boot sneaker sandal heels glove gauntlet belt strap"
                  + " buckle button hat. cap. helm glass lens goggle visor jewel bag. backpack"
                  + " weapon sword shield gun. metal steel iron. chrome leather plastic rubber"
                  + " zahn zähne zaehne kleid hose. hemd schuh dent. diente vetement vêtement"
                  + " chaussure ropa. camisa pantal zapat roupa vestit scarpe зуб одежд *歯 *牙 *服"
                  + " *衣 *靴 *鞋 *裤 *スカート *옷"),
          new Rule(
              PartKind.MOUTH, "*mouth tongue gum. mund. zunge bouche langue boca. lengua *舌 口."),
          new Rule(
              PartKind.SKIN,
              "*head face. facemat *body flesh torso neck. arm. leg. hand. foot. feet ear. nose lip."
                  + " *nail kopf gesicht körper koerper visage tete tête corps cara."
                  + " cabeza cuerpo rosto corpo kao. karada лицо тело голов *顔 *脸 *体 *頭 *头 *얼굴"
                  + " *몸"));

  private PartNames() {}

  static PartKind kindOf(String name) {
    String words = words(name);
    for (Rule rule : RULES) {
      if (rule.matches(words)) {
        return rule.kind;
      }
    }
    return PartKind.UNKNOWN;
  }

  /** In lower case, each between spaces: "FBXLeftEye2" is " fbx left eye ". */
  private static String words(String name) {
    StringBuilder words = new StringBuilder(" ");
    String padded = " " + name + " ";
    for (int i = 1; i + 1 < padded.length(); i++) {
      char letter = padded.charAt(i);
      boolean startsWord =
          isUpper(letter) && (isLower(padded.charAt(i - 1)) || isLower(padded.charAt(i + 1)));
      boolean isLetter = isUpper(letter) || isLower(letter) || letter > 127;
      if ((startsWord || !isLetter) && words.charAt(words.length() - 1) != ' ') {
        words.append(' ');
      }
      if (isLetter) {
        words.append(letter);
      }
    }
    return words.append(' ').toString().toLowerCase(Locale.ROOT);
  }

  private static boolean isUpper(char letter) {
    return letter >= 'A' && letter <= 'Z';
  }

  private static boolean isLower(char letter) {
    return letter >= 'a' && letter <= 'z';
  }
}
