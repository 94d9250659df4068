package dev.loadstone.app.ui.paths;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.router.QueryParameters;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.definition.RoutineKind;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Words;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.Set;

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
    public static String of(ObjectId id, Place where, int line) {
        return where.isEmpty()
                ? of(id)
                : of(id) + "?where=" + URLEncoder.encode(where.toString(), StandardCharsets.UTF_8) + "&line=" + line;
    }

    /** Where a message of the DTP's loads points to, if that is a place in the model. */
    public static Optional<String> ofPlace(Model model, Name dtpName, Place where, int line) {
        Optional<Name> library = where.nameBelow(Place.LIBRARY);
        if (library.isPresent()) {
            return model.find(new ObjectId(ObjectKind.LIBRARY, library.get()))
                    .map(found -> of(found.id(), Place.CODE, line));
        }
        return model.find(new ObjectId(ObjectKind.DTP, dtpName))
                .flatMap(dtp -> ownerOf(model, (DtpDefinition) dtp, where))
                .map(owner -> of(owner.id(), where, line));
    }

    private static Optional<? extends Definition> ownerOf(Model model, DtpDefinition dtp, Place where) {
        TransformationDefinition transformation = model.transformation(dtp.transformation());
        if (where.isWithin(Place.EXIT) || where.isWithin(Place.FIELDS)) {
            return model.findSource(transformation.source());
        }
        if (where.isWithin(Place.FILTER)) {
            return Optional.of(dtp);
        }
        boolean isLogic = Set.of(Place.RULES, Place.GROUPS, Place.LOOKUPS).contains(where.root())
                || RoutineKind.at(where).isPresent();
        return isLogic ? Optional.of(transformation) : Optional.empty();
    }

    public static String segment(Name name) {
        return name.inPath();
    }

    public static QueryParameters place(Place where, int line) {
        return QueryParameters.of("where", where.toString()).merging("line", String.valueOf(line));
    }

    public static void open(ObjectId id) {
        UI.getCurrent().navigate(of(id));
    }
}
