package dev.loadstone.app.ui.transformation;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.icon.VaadinIcon;
import dev.loadstone.app.ui.parts.Confirmation;
import dev.loadstone.app.ui.parts.EmptyState;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.model.definition.RoutineKind;
import dev.loadstone.model.definition.Rule;
import dev.loadstone.model.flow.RuleInput;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Words;
import dev.loadstone.service.advice.Advice;
import dev.loadstone.service.load.RulePreviews;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The field mapping of one rule group, and the rule of the selected field beside it. */
final class RulesTab extends Div {
    private final EditedTransformation edited;
    private final GroupBar groups;
    private final FieldMapping mapping;
    private final Span sampleRemark = Layouts.muted("");
    private final Div body;
    private final Div expertNote = new EmptyState(
            VaadinIcon.CODE,
            "The expert routine makes the rows",
            "Rules and lookups are not used while there is one. Empty it on the Routines tab to map fields again.");
    private @Nullable Name selected;
    private List<Advice> advice = List.of();
    private @Nullable RulePanel panel;
    private List<Problem> problems = List.of();
    private RulePreviews.Preview samples = Sampler.NO_RESULTS;

    RulesTab(EditedTransformation edited) {
        this.edited = edited;
        groups = new GroupBar(edited, this::reopen);
        mapping = new FieldMapping(this::open, this::connect, this::disconnect);
        body = Layouts.fill(Layouts.row(Layouts.fill(mapping)));
        body.addClassName("stretched");
        mapping.setReadOnly(!edited.isEditable());
        sampleRemark.addClassName("sample-remark");
        addClassNames("stack", "fill");
        add(Layouts.row(groups, Layouts.fill(sampleRemark)), body, expertNote);
    }

    void showProblems(List<Problem> found) {
        problems = found;
        refresh();
    }

    void setAdvice(List<Advice> found) {
        advice = found;
    }

    void showSamples(RulePreviews.Preview results) {
        samples = results;
        refresh();
    }

    void reveal(@Nullable Name group, Name target, int line) {
        selected = target;
        groups.choose(group);
        if (panel != null && line > 0) {
            panel.goToLine(line);
        }
    }

    /** Builds the rule panel anew, for when something other than itself has changed what it shows. */
    void reopen() {
        List<Name> targets = rules().targets();
        Name target = targets.stream()
                .filter(each -> each.equals(selected))
                .findFirst()
                .or(() -> targets.stream().findFirst())
                .orElse(null);
        if (target != null) {
            mapping.select(target);
            open(target);
        }
        refresh();
    }

    /** For when the source, the target or a lookup has other fields. A panel that is typed in stays. */
    void followFields() {
        if (panel != null && panel.takesTyping()) {
            panel.followFields();
        } else {
            reopen();
        }
    }

    void refresh() {
        GroupRules rules = rules();
        boolean expert = edited.definition().has(RoutineKind.EXPERT);
        body.setVisible(!expert);
        groups.setVisible(!expert);
        expertNote.setVisible(expert);
        sampleRemark.setText(expert ? "" : samples.remark());
        sampleRemark.setTitle(samples.remark());
        mapping.show(
                rules,
                problems,
                target -> samples.results().getOrDefault(rules.whereOf(target), List.of()).stream()
                        .map(result -> result.failed() ? "Error: " + result.text() : result.text())
                        .toList());
        if (panel != null) {
            panel.showRemarks(rules, problems, advice, samples);
        }
    }

    private GroupRules rules() {
        return new GroupRules(edited, groups.group());
    }

    private void open(Name target) {
        selected = target;
        if (panel != null) {
            body.remove(panel);
        }
        panel = new RulePanel(edited, groups.group(), target, () -> disconnect(target));
        body.add(Editable.onlyIf(edited.isEditable(), panel));
        panel.showRemarks(rules(), problems, advice, samples);
    }

    private void connect(RuleInput input, Name target) {
        replaceRule(target, rules().connecting(input, target));
    }

    private void disconnect(Name target) {
        replaceRule(target, rules().disconnecting(target));
    }

    /** A drop or a key press is too easy a way to lose written code, so that is asked about. */
    private void replaceRule(Name target, @Nullable Rule rule) {
        if (!edited.isEditable()) {
            return;
        }
        Runnable replace = () -> {
            selected = target;
            edited.setRule(groups.group(), target, rule);
            reopen();
        };
        RuleType type = RuleType.of(rules().ruleOf(target).derivation());
        if (rules().hasOwnRule(target) && (type == RuleType.ROUTINE || type == RuleType.FORMULA)) {
            new Confirmation("Discard the " + Words.of(type) + " of " + target + "?", "Discard", replace)
                    .destructive()
                    .open();
        } else {
            replace.run();
        }
    }
}
