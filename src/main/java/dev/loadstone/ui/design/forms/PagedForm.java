package dev.loadstone.ui.design.forms;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.combobox.ComboBox;
import com.vaadin.flow.component.combobox.MultiSelectComboBox;
import com.vaadin.flow.component.html.Div;
import dev.loadstone.chain.ChainOrder;
import dev.loadstone.chain.Chains;
import dev.loadstone.model.ChainDefinition;
import dev.loadstone.model.Definition;
import dev.loadstone.model.DtpDefinition;
import dev.loadstone.model.Model;
import dev.loadstone.model.Name;
import dev.loadstone.model.ObjectId;
import dev.loadstone.model.ObjectKind;
import dev.loadstone.model.Problem;
import dev.loadstone.ui.chain.ChainGraph;
import dev.loadstone.ui.design.Editing;
import dev.loadstone.ui.design.ObjectForm;
import dev.loadstone.ui.parts.Buttons;
import dev.loadstone.ui.parts.Layouts;
import dev.loadstone.ui.parts.Panel;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A form of several tabs, which leads to a problem's tab and marks its field. */
abstract class PagedForm implements ObjectForm {
final FormPages pages = new FormPages();
final Inputs inputs;

PagedForm(boolean readOnly) {
inputs = new Inputs(readOnly, this::publish);
}

/** Hands what the fields hold to the editor, after each edit. */
abstract void publish();

    @Override
    public Component component() {
        return pages;
    }

    @Override
    public void showProblems(List<Problem> problems) {
        pages.showProblems(problems);
        inputs.showProblems(problems);
    }

    @Override
    public void goTo(Problem problem) {
        pages.goTo(problem);
        inputs.focus(problem);
    }
}
