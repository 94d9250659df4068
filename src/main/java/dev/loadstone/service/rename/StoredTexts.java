package dev.loadstone.service.rename;

import dev.loadstone.engine.lookup.ReadFigures;
import dev.loadstone.engine.program.SourceKeys;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.rename.DefinitionRenamer;
import dev.loadstone.model.rename.Rename;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.yaml.ModelYaml;
import dev.loadstone.service.rename.TextColumn.Flow;
import dev.loadstone.service.request.StoredJson;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Renames within each kind of stored text. A text without the name comes back as it is. */
@SuppressWarnings("UnusedVariable") // All take the flow, so that each can be a column's function.
record StoredTexts(Rename rename, Model before) {

    private static final Pattern SELECTED_FIELD = Pattern.compile("(?<=^|'; )[\\w/]+(?=: )");

    String versions(String json, Flow flow) {
        JsonNode old = StoredJson.read(json, JsonNode.class);
        ObjectNode renamed = ((ObjectNode) old).objectNode();
        old.properties()
                .forEach(used -> renamed.set(
                        rename.object(ObjectId.ofLabel(used.getKey())).label(), used.getValue()));
        return renamed.equals(old) ? json : renamed.toString();
    }

    String figures(String json, Flow flow) {
        JsonNode old = StoredJson.read(json, JsonNode.class);
        JsonNode renamed = old.deepCopy();
        for (JsonNode lookup : renamed.path("lookups")) {
            ((ObjectNode) lookup)
                    .put("name", read(lookup.get("name").asString(), flow))
                    .put("store", stores(lookup.get("store").asString(), flow));
        }
        return renamed.equals(old) ? json : renamed.toString();
    }

    /** A lookup's name, an area's, or the place and line of a SELECT. */
    String read(String name, Flow flow) {
        if (rename.kind() == ObjectKind.AREA
                && name.equals(ReadFigures.nameOfArea(rename.from().id()))) {
            return ReadFigures.nameOfArea(rename.to().id());
        }
        int colon = name.lastIndexOf(':');
        return colon < 0 ? name : place(name.substring(0, colon), flow) + name.substring(colon);
    }

    String stores(String names, Flow flow) {
        return each(names, ", ", id -> rename.sourceOrStore(Name.ofId(id)).id());
    }

    String place(String place, Flow flow) {
        return rename.place(Place.parse(place), flow.source(), flow.target()).toString();
    }

    /** The YAML of a store, or of a DTP that read the flow's source. */
    String definition(String yaml, Flow flow) {
        Definition old = ModelYaml.read(yaml).getFirst();
        DefinitionRenamer renamer = new DefinitionRenamer(rename, before);
        Definition renamed = old instanceof DtpDefinition dtp ? renamer.dtp(dtp, flow.source()) : renamer.of(old);
        return renamed.equals(old) ? yaml : ModelYaml.write(renamed);
    }

    String stackedRow(String json, Flow flow) {
        Map<String, String> old = StoredJson.readTexts(json);
        Map<String, String> renamed = row(rename, stackedSource(flow), old);
        return renamed.equals(old) ? json : StoredJson.write(renamed);
    }

    String stackedField(String field, Flow flow) {
        return rename.field(stackedSource(flow), Name.ofId(field)).id();
    }

    /** A stacked row is loaded as a row of what its DTP reads today. */
    private Name stackedSource(Flow flow) {
        return before.find(new ObjectId(ObjectKind.DTP, flow.dtp()))
                .map(dtp -> DefinitionRenamer.originOf(before, (DtpDefinition) dtp))
                .orElse(flow.source());
    }

    static Map<String, String> row(Rename rename, Name owner, Map<String, String> row) {
        Map<Name, String> named = new LinkedHashMap<>();
        row.forEach((id, text) -> named.put(Name.ofId(id), text));
        Map<String, String> renamed = new LinkedHashMap<>();
        rename.row(owner, named).forEach((name, text) -> renamed.put(name.id(), text));
        return renamed;
    }

    /** As they were spelled. */
    String sourceFields(String names, Flow flow) {
        return each(
                names, ",", name -> rename.field(flow.source(), Name.of(name)).toString());
    }

    String targetFields(String ids, Flow flow) {
        return each(ids, ",", id -> rename.field(flow.target(), Name.ofId(id)).id());
    }

    String key(String signature, Flow flow) {
        return SourceKeys.renamed(signature, field -> rename.field(flow.source(), field));
    }

    /** Such as {@code DOC: like 'A*'; QTY: from '2' up to '20'}. */
    String selection(String text, Flow flow) {
        return SELECTED_FIELD
                .matcher(text)
                .replaceAll(field -> Matcher.quoteReplacement(
                        rename.field(flow.target(), Name.of(field.group())).toString()));
    }

    /** A connection's name, then its table. */
    String table(String table, Flow flow) {
        String[] words = table.split(" ", 2);
        return rename.object(ObjectKind.CONNECTION, Name.ofId(words[0])).id() + " " + words[1];
    }

    /** The page that an alert links to, by which it is also sent only once. */
    String path(String path, Flow flow) {
        String old = "/chains/" + rename.from().inPath();
        return rename.isOfObject(ObjectKind.CHAIN) && (path + "/").startsWith(old + "/")
                ? "/chains/" + rename.to().inPath() + path.substring(old.length())
                : path;
    }

    private static String each(String list, String separator, UnaryOperator<String> renamed) {
        return Stream.of(list.split(separator, -1)).map(renamed).collect(Collectors.joining(separator));
    }
}
