package dev.loadstone.model.yaml;

import dev.loadstone.model.definition.ChainDefinition;
import dev.loadstone.model.definition.SourceDefinition;
import dev.loadstone.model.definition.SourceDefinition.FileOrigin;
import dev.loadstone.model.definition.SourceDefinition.Origin;
import dev.loadstone.model.definition.SourceDefinition.TableOrigin;
import dev.loadstone.model.definition.SourceDefinition.Totals;
import dev.loadstone.model.problem.ProblemCode;
import dev.loadstone.model.value.DateOrder;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Values;

/** Documents of {@code kind: source}. */
final class SourceYaml {
    private SourceYaml() {}

    static SourceDefinition read(YamlItem document) {
        YamlSettings settings =
                YamlSettings.ofDocument(document, "file", "table", "key", "fields", "columns", "appended", "exit");
        if (settings.has("file") && settings.has("table")) {
            settings.get("table").report(ProblemCode.NOT_ALLOWED, "A source reads a file or a table, not both.");
        } else if (!settings.has("file") && !settings.has("table") && settings.isUnderstood()) {
            settings.get("file")
                    .report(
                            ProblemCode.MISSING,
                            "A source needs file or table. For a file without settings, write file: {}.");
        }
        return new SourceDefinition(
                settings.name(),
                settings.description(),
                settings.has("table") ? table(settings.get("table")) : file(settings.get("file")),
                settings.get("key").names(),
                FieldsYaml.read(settings.get("fields")),
                settings.get("appended").names(),
                settings.get("exit").settingOrEmpty(),
                settings.get("columns").byName(YamlItem::name));
    }

    private static Origin file(YamlItem item) {
        YamlSettings settings = YamlSettings.of(
                item,
                "encoding",
                "separator",
                "decimal",
                "date-order",
                "empty-as",
                "sheet",
                "quotes",
                "totals",
                "inbox");
        return new FileOrigin(
                settings.get("encoding").setting(),
                settings.get("separator").setting(),
                settings.get("decimal").setting(),
                settings.get("date-order").word(DateOrder.class).orElse(null),
                settings.get("empty-as").elements().stream().map(YamlItem::text).toList(),
                settings.get("sheet").setting(),
                settings.get("quotes").truth().orElse(null),
                settings.get("totals").word(Totals.class).orElse(null),
                settings.get("inbox").setting());
    }

    private static Origin table(YamlItem item) {
        YamlSettings settings =
                YamlSettings.of(item, "connection", "name", "delta-field", "safety-interval", "time-zone");
        return new TableOrigin(
                settings.get("connection").name(),
                settings.get("name").text(),
                settings.get("delta-field").optionalName(),
                settings.get("safety-interval")
                        .parsed(text -> (Long) Values.parse(FieldType.INT8, text))
                        .orElse(0L),
                settings.get("time-zone").parsed(ChainDefinition::parseZone).orElse(null));
    }

    static void write(SourceDefinition source, YamlBlock document) {
        switch (source.origin()) {
            case TableOrigin table -> document.put("table", settings(table).inline());
            case FileOrigin file -> document.put("file", settings(file).inline());
        }
        document.putNames("key", source.key());
        FieldsYaml.write(source.fields(), document);
        document.putEach("columns", source.columns(), YamlBlock::putText);
        document.putNames("appended", source.appended());
        if (!source.exit().isEmpty()) {
            document.putCode("exit", source.exit());
        }
    }

    private static YamlBlock settings(TableOrigin table) {
        return new YamlBlock()
                .putText("connection", table.connection())
                .putText("name", table.table())
                .putText("delta-field", table.deltaField())
                .putNumber("safety-interval", table.safetyInterval(), 0)
                .putText("time-zone", table.timeZone());
    }

    private static YamlBlock settings(FileOrigin file) {
        YamlBlock block = new YamlBlock()
                .putText("encoding", file.encoding())
                .putText("separator", file.separator())
                .putText("decimal", file.decimal())
                .putText("date-order", file.dateOrder());
        if (!file.emptyAs().isEmpty()) {
            block.put(
                    "empty-as",
                    InlineValues.list(
                            file.emptyAs().stream().map(InlineValues::text).toList()));
        }
        block.putText("sheet", file.sheet());
        if (file.quotes() != null) {
            block.put("quotes", file.quotes().toString());
        }
        return block.putWord("totals", file.totals(), null).putText("inbox", file.inbox());
    }
}
