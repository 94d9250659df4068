package dev.loadstone.load.run;

import dev.loadstone.model.LibraryDefinition;
import dev.loadstone.model.LookupDefinition;
import dev.loadstone.model.Name;
import dev.loadstone.model.TransformationDefinition;
import dev.loadstone.model.yaml.ModelYaml;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.springframework.util.DigestUtils;

/** The parts of the model that decide what becomes of a source row; descriptions, tests and tuning do not. */
final class LoadLogic {
    private LoadLogic() {}

    static String digestOf(PreparedLoad load) {
        TransformationDefinition whole = load.plan().definition();
        Map<Name, LookupDefinition> lookups = new LinkedHashMap<>(whole.lookups());
        lookups.replaceAll((name, lookup) -> lookup.withStrategy(LookupDefinition.Strategy.AUTO));
        String rules = ModelYaml.write(new TransformationDefinition(
                whole.name(),
                "",
                whole.source(),
                whole.target(),
                lookups,
                whole.rules(),
                whole.groups(),
                whole.routines(),
                Map.of()));
        List<String> libraries = load.model().all(LibraryDefinition.class).stream()
                .filter(library -> load.versions().containsKey(library.id()))
                .map(LibraryDefinition::code)
                .toList();
        String logic = List.of(rules, libraries, load.plan().exit(), load.dtp().filter())
                .toString();
        return DigestUtils.md5DigestAsHex(logic.getBytes(StandardCharsets.UTF_8));
    }
}
