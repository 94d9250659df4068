package dev.loadstone.app.ui.paths;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.router.QueryParameters;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Words;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/** The addresses of the designer's screens. */
public final class DesignPaths {
    public static final String OBJECTS = "design";
    public static final String IMPORT = "design/import";
    public static final String NEW_FLOW = "design/new-flow";

    private DesignPaths() {}

    public static String of(ObjectId id) {
        return OBJECTS + "/" + Words.of(id.kind()) + "/" + segment(id.name());
    }

    /** Opens the editor at a part, such as {@code rules.COST}. */
    public static String of(ObjectId id, String where, int line) {
        return where.isEmpty()
                ? of(id)
                : of(id) + "?where=" + URLEncoder.encode(where, StandardCharsets.UTF_8) + "&line=" + line;
    }

    /** Where a message of the DTP's loads points to, if that is a place in the model. */
    public static Optional<String> ofPlace(Model model, Name dtpName, String where, int line) {
        String[] path = where.split("\\.", 2);
        if (path[0].equals("library") && path.length > 1) {
            return model.find(new ObjectId(ObjectKind.LIBRARY, Name.of(path[1])))
                    .map(library -> of(library.id(), "code", line));
        }
        return model.find(new ObjectId(ObjectKind.DTP, dtpName))
                .map(DtpDefinition.class::cast)
                .flatMap(dtp -> {
                    TransformationDefinition transformation = model.transformation(dtp.transformation());
                    Optional<? extends Definition> owner = switch (path[0]) {
                        case "rules", "groups", "lookups", "start", "end", "expert", "global", "global-2" ->
                            Optional.of(transformation);
                        case "exit", "fields" -> model.findSource(transformation.source());
                        case "filter" -> Optional.of(dtp);
                        default -> Optional.empty();
                    };
                    return owner.map(object -> of(object.id(), where, line));
                });
    }

    /** The identity, which has no slash; a zero at its start is guarded by another. */
    public static String segment(Name name) {
        return name.id().startsWith("0") ? "0" + name.id() : name.id();
    }

    public static QueryParameters place(String where, int line) {
        return QueryParameters.of("where", where).merging("line", String.valueOf(line));
    }

    public static void open(ObjectId id) {
        UI.getCurrent().navigate(of(id));
    }
}
