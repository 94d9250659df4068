package dev.loadstone.app.ui.monitor;

import com.vaadin.flow.component.combobox.ComboBox;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.component.textfield.IntegerField;
import dev.loadstone.app.ui.parts.Choices;
import dev.loadstone.app.ui.parts.Confirmation;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.load.LoadOptions;
import java.util.stream.Stream;

/** Starts one load with other settings than its DTP's, or reloads one partition of its target. */
final class RunDialog {
    private RunDialog() {}

    static void open(DtpDefinition dtp, StoreDefinition target, LoadActions actions) {
        IntegerField packageSize = new IntegerField("Package size");
        packageSize.setValue(dtp.packageSize());
        IntegerField workers = new IntegerField("Workers");
        workers.setValue(dtp.workers());
        Select<DtpDefinition.Buffering> buffering = Choices.of("Buffering", dtp.buffering(), choice -> {});
        Select<DtpDefinition.Engine> engine = Choices.of("Engine", dtp.engine(), choice -> {});
        ComboBox<Name> partition = new ComboBox<>("Reload one partition");
        partition.setVisible(target.partitions() != null);
        if (target.partitions() != null) {
            partition.setItems(target.partitions().parts().keySet());
        }
        partition.setPlaceholder("None: an ordinary load");
        partition.setClearButtonVisible(true);
        partition.setHelperText(
                "Replaces its rows from a full read of the source, without corrections made on the error stack. The other partitions and the delta stay as they are.");
        Stream.of(packageSize, workers, buffering, engine).forEach(Layouts::fill);

        new Confirmation(
                        "Run " + dtp.name(),
                        "Run",
                        () -> actions.run(
                                dtp.name(),
                                new LoadOptions(
                                        number(packageSize),
                                        number(workers),
                                        buffering.getValue(),
                                        engine.getValue(),
                                        false,
                                        partition.getValue())))
                .text("These settings apply to this request only.")
                .content(Layouts.row(packageSize, workers), Layouts.row(buffering, engine), partition)
                .open();
    }

    private static int number(IntegerField field) {
        return field.getOptionalValue().orElseThrow(() -> new Refusal(field.getLabel() + " needs a whole number."));
    }
}
