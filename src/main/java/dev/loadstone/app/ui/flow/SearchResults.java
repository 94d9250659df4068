package dev.loadstone.app.ui.flow;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Caption;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.paths.DesignPaths;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.flow.ModelSearch;
import java.util.List;
import java.util.function.Consumer;

/** What a search has found. An object is selected in the graph; a line of code opens its editor. */
final class SearchResults extends Div {
    private static final int MOST_SHOWN = 100;

    SearchResults(List<ModelSearch.Hit> hits, FlowTopology flow, Consumer<ObjectId> select) {
        addClassName("stack");
        add(new H2(hits.isEmpty() ? "Nothing found" : Formats.count(hits.size(), "result")));
        for (ModelSearch.Hit hit : hits.subList(0, Math.min(hits.size(), MOST_SHOWN))) {
            Definition object = hit.object();
            Component link = hit.line() == 0 && flow.isNode(object.id())
                    ? Buttons.inline(Caption.title(object), () -> select.accept(object.id()))
                    : new Anchor(DesignPaths.of(object.id(), hit.where(), hit.line()), Caption.title(object));
            Caption entry = new Caption(link, place(hit));
            if (!hit.excerpt().isEmpty()) {
                entry.add(Layouts.code(hit.excerpt()));
            }
            add(entry);
        }
        if (hits.isEmpty() || hits.size() > MOST_SHOWN) {
            add(Layouts.muted(
                    hits.isEmpty()
                            ? "No name, description, field or line of code has this text."
                            : "These are the first " + MOST_SHOWN + ". Type more to narrow them."));
        }
    }

    private static String place(ModelSearch.Hit hit) {
        if (hit.line() > 0) {
            return hit.where() + ", line " + hit.line();
        }
        return Formats.word(hit.object().kind()) + " " + hit.object().name();
    }
}
