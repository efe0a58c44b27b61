package halflight.packer;

import halflight.capture.Consignment;
import halflight.capture.Order;
import halflight.export.Exporter;
import halflight.export.Exporters;
import halflight.export.Strip;
import halflight.export.Subject;
import halflight.export.pack.Catalogue;
import halflight.export.pack.Embed;
import halflight.export.pack.Encoder;
import halflight.export.pack.Glb;
import halflight.export.pack.Ramps;
import halflight.file.NamedBytes;
import halflight.json.BadInputException;
import halflight.json.Json;
import halflight.look.Look;
import halflight.look.param.AssetParam;
import halflight.mesh.Model;
import halflight.platform.Answer;
import halflight.platform.Download;
import halflight.platform.JsJson;
import halflight.viewer.ModelData;
import halflight.zip.ZipWriter;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.file.Blob;
import org.teavm.jso.file.File;
import org.teavm.jso.typedarrays.Int8Array;

/** Fills one order. */
final class Packer {
  private static final String POSTER = "the poster";

  private final Order order;
  private final JSArray<JSObject> arrays;
  private final Look look;
  private final Stock site = new Stock();
  private final Stock own = new Stock();

  Packer(Order order, JSArray<JSObject> arrays) {
    this.order = order;
    this.arrays = arrays;
    look = Look.of(JsJson.toJava(order.getLook()));
  }

  void start() {
    if (order.getItem().equals(Order.RAMP)) {
      Strip strip = Ramps.of(look.finish(order.getPart()));
      String scale = strip.scale() > 1 ? "-times-" + Json.numeral(strip.scale()) : "";
      answer(Ramps.png(strip), "-ramp" + scale + ".png", "image/png");
      return;
    }
    site.fetch(Catalogue.FILE, Catalogue.FILE)
        .whenAllCome(
            () -> {
              Catalogue catalogue = new Catalogue(JsJson.parse(site.get(Catalogue.FILE)));
              if (order.getItem().equals(Order.EMBED)) {
                embed(catalogue);
              } else {
                gatherMaps(catalogue);
              }
            });
  }

  private void gatherMaps(Catalogue catalogue) {
    Model model = ModelData.read(Consignment.restore(order.getModel(), arrays));
    Set<String> names = Subject.imageNames(look, model);
    readOwnFiles(names::contains);
    for (String name : names) {
      if (!AssetParam.isFile(name)) {
        List<String> sizes = catalogue.mapFiles(name);
        own.fetch(name, sizes.get(sizes.size() - 1));
      }
    }
    Pictures pictures = new Pictures(model, own::get);
    Runnable export =
        () -> export(new Subject(order.getTitle(), look, model, pictures::get, catalogue::source));
    own.whenAllCome(() -> pictures.prepare(Subject.images(look, model).iterator(), export));
  }

  private void export(Subject subject) {
    if (order.getItem().equals(Order.MODEL)) {
      answer(Glb.dressed(subject, Answer::progress), ".glb", "model/gltf-binary");
      return;
    }
    Exporter exporter =
        Exporters.ALL.stream()
            .filter(each -> each.name().equals(order.getItem()))
            .findFirst()
            .orElseThrow(() -> new BadInputException("there is no such exporter"));
    // To zip them takes the other half of the time.
    zip(Encoder.encode(exporter.files(subject), subject, done -> Answer.progress(done / 2)));
  }

  private void embed(Catalogue catalogue) {
    readOwnFiles(name -> true);
    site.add(POSTER, Pictures.encode(order.getPoster(), Embed.posterType(look)));
    own.whenAllCome(
        () -> {
          Embed embed = new Embed(order.getTitle(), look, own.files, catalogue, JsJson::parse);
          embed.siteFiles().forEach(path -> site.fetch(path, path));
          site.whenAllCome(() -> zip(embed.files(site::get, site.get(POSTER))));
        });
  }

  private void readOwnFiles(Predicate<String> isNeeded) {
    for (int i = 0; i < order.getFiles().getLength(); i++) {
      File file = order.getFiles().get(i);
      if (isNeeded.test(file.getName())) {
        own.add(file.getName(), Download.read(file));
      }
    }
  }

  private void zip(List<NamedBytes> files) {
    String item = order.getItem().toLowerCase(Locale.ROOT).replace(".", "");
    answer(ZipWriter.write(files), "-" + item + ".zip", "application/zip");
  }

  /** The file is named by the ending that the page puts after the Look's name. */
  private static void answer(byte[] bytes, String ending, String type) {
    Answer.done(file(Int8Array.fromJavaArray(bytes), ending, type));
  }

  @JSBody(
      params = {"bytes", "name", "type"},
      script = "return new File([bytes], name, {type: type});")
  private static native Blob file(Int8Array bytes, String name, String type);
}
