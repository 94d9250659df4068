package dev.loadstone.app.ui.design.forms;

import com.vaadin.flow.component.combobox.ComboBox;
import com.vaadin.flow.component.combobox.MultiSelectComboBox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.textfield.TextField;
import dev.loadstone.model.definition.SourceDefinition.FileOrigin;
import dev.loadstone.model.definition.SourceDefinition.Totals;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.value.DateOrder;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How a source's files are read. An empty setting is decided by each file. */
public final class FileSettings extends Div {
    private static final String FROM_FILE = "As the file shows";
    private static final Map<String, String> MARKS =
            Map.of(",", "Comma", ";", "Semicolon", "\t", "Tab", "|", "Bar", ".", "Point");

    private final Inputs inputs;
    private String encoding = "";
    private String separator = "";
    private String decimal = "";
    private String dateOrder = "";
    private List<String> emptyAs = List.of();
    private String sheet = "";
    private String quotes = "";
    private String totals = "";
    private String inbox = "";

    public FileSettings(Inputs inputs, FileOrigin file) {
        this.inputs = inputs;
        setOrigin(file);
    }

    public void setOrigin(FileOrigin file) {
        encoding = Objects.toString(file.encoding(), "");
        separator = Objects.toString(file.separator(), "");
        decimal = Objects.toString(file.decimal(), "");
        dateOrder = Objects.toString(file.dateOrder(), "");
        emptyAs = file.emptyAs();
        sheet = Objects.toString(file.sheet(), "");
        quotes = Objects.toString(file.quotes(), "");
        totals = Objects.toString(file.totals(), "");
        inbox = Objects.toString(file.inbox(), "");
        TextField folder = inputs.text("Inbox folder", inbox, typed -> inbox = typed.strip());
        folder.setPrefixComponent(new Span("inbox/"));
        folder.setHelperText("In the server's home. Its new files are staged before each load.");
        ComboBox<String> encodings = open(
                "Encoding",
                List.of("UTF-8", "UTF-16LE", "windows-1252", "ISO-8859-1", "Shift_JIS"),
                encoding,
                chosen -> encoding = chosen);
        encodings.setPlaceholder("UTF-8, or by byte-order mark");
        TextField sheetName = inputs.text("Sheet of a workbook", sheet, typed -> sheet = typed);
        sheetName.setPlaceholder(FROM_FILE);
        sheetName.setHelperText("A name, or * for all sheets that have the header.");
        removeAll();
        add(Inputs.grid(
                inputs.at(Place.of("file", "encoding"), encodings),
                inputs.at(
                        Place.of("file", "separator"),
                        open("Separator", List.of(",", ";", "\t", "|"), separator, chosen -> separator = chosen)),
                inputs.select(
                        "Decimal mark",
                        List.of("", ".", ","),
                        FileSettings::caption,
                        decimal,
                        chosen -> decimal = chosen),
                inputs.select(
                        "Order in dates",
                        List.of("", "DMY", "MDY", "YMD"),
                        FileSettings::caption,
                        dateOrder,
                        chosen -> dateOrder = chosen),
                emptyWords(),
                inputs.select(
                        "Quotes",
                        List.of("", "true", "false"),
                        FileSettings::caption,
                        quotes,
                        chosen -> quotes = chosen),
                inputs.select(
                        "Totals",
                        List.of("", "SKIP", "KEEP"),
                        choice -> choice.isEmpty() ? "Refuse the file" : caption(choice),
                        totals,
                        chosen -> totals = chosen),
                sheetName,
                inputs.at(Place.of("file", "inbox"), folder)));
    }

    public FileOrigin origin() {
        return new FileOrigin(
                orNull(encoding),
                orNull(separator),
                orNull(decimal),
                dateOrder.isEmpty() ? null : DateOrder.valueOf(dateOrder),
                emptyAs,
                orNull(sheet),
                quotes.isEmpty() ? null : Boolean.valueOf(quotes),
                totals.isEmpty() ? null : Totals.valueOf(totals),
                orNull(inbox));
    }

    /** The settings that decide how values are read, as far as they are set. */
    public String summary() {
        return Stream.of(
                        encoding,
                        described("separated by ", separator),
                        described("decimal ", decimal),
                        described("dates as ", dateOrder),
                        described("quotes ", quotes),
                        described("totals: ", totals),
                        sheet.isEmpty() ? "" : "sheet " + sheet)
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" · "));
    }

    private static String described(String lead, String setting) {
        return setting.isEmpty() ? "" : lead + caption(setting).toLowerCase(Locale.ROOT);
    }

    private static @Nullable String orNull(String setting) {
        return setting.isEmpty() ? null : setting;
    }

    private static String caption(String setting) {
        return switch (setting) {
            case "" -> FROM_FILE;
            case "DMY" -> "Day, month, year";
            case "MDY" -> "Month, day, year";
            case "YMD" -> "Year, month, day";
            case "true" -> "Enclose values";
            case "false" -> "Are plain text";
            case "SKIP" -> "Skip them";
            case "KEEP" -> "Load them as rows";
            default -> MARKS.getOrDefault(setting, setting);
        };
    }

    /** Offers the usual values, and takes any other. */
    private ComboBox<String> open(String label, List<String> usual, String value, Consumer<String> edit) {
        ComboBox<String> box = new ComboBox<>(label, usual);
        box.setItemLabelGenerator(FileSettings::caption);
        box.setPlaceholder(FROM_FILE);
        box.setClearButtonVisible(true);
        box.addCustomValueSetListener(typed -> {
            box.setValue(typed.getDetail());
            edit.accept(typed.getDetail());
            inputs.changed();
        });
        return inputs.bind(box, orNull(value), (@Nullable String chosen) -> edit.accept(Objects.toString(chosen, "")));
    }

    private MultiSelectComboBox<String> emptyWords() {
        MultiSelectComboBox<String> box =
                new MultiSelectComboBox<>("Words for no value", List.of("NULL", "N/A", "#N/A", "-"));
        box.setAutoExpand(MultiSelectComboBox.AutoExpandMode.VERTICAL);
        box.setPlaceholder("None");
        box.addCustomValueSetListener(typed -> {
            emptyAs = Stream.concat(emptyAs.stream(), Stream.of(typed.getDetail()))
                    .distinct()
                    .toList();
            box.setValue(emptyAs);
            inputs.changed();
        });
        return inputs.bind(box, new LinkedHashSet<>(emptyAs), (Set<String> chosen) -> emptyAs = List.copyOf(chosen));
    }
}
