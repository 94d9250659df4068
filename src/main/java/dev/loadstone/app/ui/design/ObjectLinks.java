package dev.loadstone.app.ui.design;

import com.vaadin.flow.component.dialog.Dialog;
import com.vaadin.flow.component.html.ListItem;
import com.vaadin.flow.component.html.UnorderedList;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.paths.DesignPaths;
import dev.loadstone.model.definition.ObjectId;
import java.util.List;

/** A list of objects in a dialog, which closes when one of them is opened. */
final class ObjectLinks extends UnorderedList {
    ObjectLinks(List<ObjectId> objects, Dialog closing) {
        objects.forEach(object ->
                add(new ListItem(Buttons.inline(Formats.word(object.kind()) + " " + object.name(), () -> {
                    closing.close();
                    DesignPaths.open(object);
                }))));
    }
}
