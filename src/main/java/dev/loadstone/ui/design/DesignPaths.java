package dev.loadstone.ui.design;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.router.QueryParameters;
import dev.loadstone.model.Name;
import dev.loadstone.model.ObjectId;
import dev.loadstone.model.Words;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;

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

    /** The identity, which has no slash; a zero at its start is guarded by another. */
    public static String segment(Name name) {
        return name.id().startsWith("0") ? "0" + name.id() : name.id();
    }

    static QueryParameters place(String where, int line) {
        return QueryParameters.of("where", where).merging("line", String.valueOf(line));
    }

    public static void open(ObjectId id) {
        UI.getCurrent().navigate(of(id));
    }
}
