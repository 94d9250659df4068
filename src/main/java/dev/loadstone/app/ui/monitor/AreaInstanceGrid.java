package dev.loadstone.app.ui.monitor;

import com.vaadin.flow.component.dialog.Dialog;
import com.vaadin.flow.component.grid.Grid;
import dev.loadstone.abap.debug.DataObject;
import dev.loadstone.abap.query.InstanceName;
import dev.loadstone.app.ui.code.VariableView;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Caption;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.GridColumns;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.engine.lookup.SharedBuffers;
import dev.loadstone.service.load.Buffers;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.function.LongConsumer;

/** The instances of shared-memory areas that the server holds. */
final class AreaInstanceGrid extends Grid<SharedBuffers.Summary> {

    private static final int ROWS_WITHOUT_SCROLLING = 6;

    AreaInstanceGrid(Buffers buffers, LongConsumer free) {
        setSelectionMode(SelectionMode.NONE);
        GridColumns.component(this, "Area", kept -> new Caption(kept.store(), instance(kept)))
                .setFlexGrow(3);
        GridColumns.component(this, "Holds", AreaInstanceGrid::describe).setFlexGrow(4);
        GridColumns.fixed(GridColumns.number(this, "Rows", kept -> Formats.count(kept.rows())), 6);
        GridColumns.fixed(GridColumns.number(this, "Size", kept -> Formats.bytes(kept.bytes())), 5.5);
        GridColumns.fixed(GridColumns.number(this, "Age", AreaInstanceGrid::age), 6);
        GridColumns.fixed(
                GridColumns.number(
                        this, "Readers", kept -> Formats.count(area(kept).readers(), "load")),
                5);
        GridColumns.fixed(
                GridColumns.number(
                        this, "Reads", kept -> Formats.count(area(kept).reads())),
                7);
        GridColumns.fixed(
                GridColumns.number(
                        this,
                        "Hit rate",
                        kept -> Formats.percent(kept.hits(), area(kept).reads())),
                5);
        GridColumns.actions(
                this,
                10,
                kept -> Layouts.row(
                        Buttons.small("Content", () -> showContent(kept, buffers.content(kept.id()))),
                        Buttons.small("Free", () -> free.accept(kept.id()))));
    }

    void show(List<SharedBuffers.Summary> instances) {
        boolean few = instances.size() <= ROWS_WITHOUT_SCROLLING;
        setAllRowsVisible(few);
        setHeight(few ? null : "24rem");
        setItems(instances);
    }

    private static void showContent(SharedBuffers.Summary kept, List<DataObject> attributes) {
        VariableView view = new VariableView();
        view.show(attributes);
        view.setHeightFull();
        Dialog dialog = new Dialog(
                "Content of " + new InstanceName(kept.store(), area(kept).instance()));
        dialog.setWidth("60rem");
        dialog.setHeight("75vh");
        dialog.add(view);
        dialog.getFooter().add(Buttons.plain("Close", dialog::close));
        dialog.open();
    }

    private static SharedBuffers.OfArea area(SharedBuffers.Summary kept) {
        return Objects.requireNonNull(kept.area());
    }

    private static String instance(SharedBuffers.Summary kept) {
        String name = area(kept).instance();
        return name.equals(InstanceName.DEFAULT) ? "Default instance" : "Instance " + name;
    }

    private static String age(SharedBuffers.Summary kept) {
        return Formats.duration(
                1000.0 * Duration.between(area(kept).madeAt(), Instant.now()).toSeconds());
    }

    private static Caption describe(SharedBuffers.Summary kept) {
        List<String> stores = area(kept).stores();
        List<String> attributes = kept.contents().fields();
        String holds = attributes.isEmpty() ? "A root without attributes" : String.join(", ", attributes);
        String from = stores.isEmpty() ? "From no store" : "From " + String.join(", ", stores);
        Caption caption = new Caption(holds, from);
        caption.setTitle(holds + "\n" + from);
        return caption;
    }
}
