package dev.loadstone.app.ui.design;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.dialog.Dialog;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.ListItem;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.html.UnorderedList;
import com.vaadin.flow.router.BeforeLeaveEvent.ContinueNavigationAction;
import dev.loadstone.app.ui.creation.NewObjects;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Caption;
import dev.loadstone.app.ui.parts.Confirmation;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.parts.Notices;
import dev.loadstone.app.ui.paths.DesignPaths;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.advice.Advisor;
import dev.loadstone.service.catalog.Drafts;
import dev.loadstone.service.catalog.EditConflict;
import dev.loadstone.service.catalog.ModelAccess;
import dev.loadstone.service.catalog.ModelService;
import dev.loadstone.service.catalog.WorkingCopy;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The header, form and problems of one open object, with Check, Save and Activate. */
final class EditorFrame extends Div {
    private final EditSession session;
    private final FormProvider<?> provider;
    private final ModelService models;
    private final Advisor advisor;
    private final EditorHeader header;
    private final Div formSlot = Layouts.fill(Layouts.stack());
    private final ProblemList problemList = new ProblemList(this::goTo);
    private final UnloadGuard guard = new UnloadGuard();
    private ObjectForm form;
    private boolean abandoned;

    EditorFrame(
            EditSession session,
            FormProvider<?> provider,
            Drafts drafts,
            ModelService models,
            NewObjects newObjects,
            Advisor advisor) {
        this.advisor = advisor;
        this.session = session;
        this.provider = provider;
        this.models = models;
        ObjectActions actions = new ObjectActions(this, session, drafts, models, newObjects);
        List<Component> buttons = new ArrayList<>(List.of(
                actions.menu(),
                Buttons.plain("History", actions::showHistory),
                Buttons.plain("Check", this::checkAloud)));
        if (!isReadOnly()) {
            buttons.add(Buttons.plain("Save", () -> guarded(this::save)));
            buttons.add(Buttons.primary("Activate", this::askToActivate));
        }
        header = new EditorHeader(session, buttons, isReadOnly() ? null : actions::describe);
        addClassNames("stack", "editor-frame");
        add(header, formSlot, problemList, guard);
        form = createForm(provider);
        showForm();
    }

    boolean isReadOnly() {
        return !ModelAccess.mayChange(session.edited().kind());
    }

    String title() {
        return Caption.title(session.edited());
    }

    boolean hasUnsavedWork() {
        return !abandoned && !isReadOnly() && session.isUnsaved();
    }

    private <D extends Definition> ObjectForm createForm(FormProvider<D> of) {
        return of.create(new FormContext<>() {
            @Override
            public D definition() {
                return of.type().cast(session.edited());
            }

            @Override
            public Model model() {
                return models.model();
            }

            @Override
            public boolean isReadOnly() {
                return EditorFrame.this.isReadOnly();
            }

            @Override
            public void change(D edited) {
                session.change(edited);
                check();
            }
        });
    }

    /** For when the session's definition has been replaced as a whole. */
    void reload() {
        form = createForm(provider);
        showForm();
    }

    private void showForm() {
        formSlot.removeAll();
        formSlot.add(Layouts.fill(form.component()));
        check();
    }

    void showState() {
        header.refresh();
        guard.setArmed(hasUnsavedWork());
    }

    private List<Problem> check() {
        showState();
        List<Problem> problems = models.check(List.of(session.edited()));
        show(problems);
        return problems;
    }

    private void show(List<Problem> problems) {
        Model model = models.model();
        problemList.show(problems, problem -> isOwn(problem) ? "" : ProblemOwners.describe(model, problem));
        form.showAdvice(advisor.forCode(session.edited()));
        form.showProblems(problems.stream().filter(this::isOwn).toList());
    }

    /** A store, its transformation and its DTP often share a name, so the part decides between them. */
    private boolean isOwn(Problem problem) {
        return session.edited().name().equals(Name.of(problem.object()))
                && ProblemOwners.mayHave(session.edited().kind(), problem);
    }

    private void goTo(Problem problem) {
        if (isOwn(problem)) {
            form.goTo(problem.where(), problem.line());
        } else {
            ProblemOwners.find(models.model(), problem)
                    .ifPresent(owner -> UI.getCurrent()
                            .navigate(DesignPaths.of(owner), DesignPaths.place(problem.where(), problem.line())));
        }
    }

    void reveal(Place where, int line) {
        form.goTo(where, line);
    }

    private void checkAloud() {
        List<Problem> problems = check();
        if (problems.isEmpty()) {
            Notices.success("No problems found.");
        } else {
            Notices.failure(Formats.count(problems.size(), "problem") + " found.");
        }
    }

    private void save() {
        boolean unsaved = session.isUnsaved();
        session.save();
        showState();
        Notices.success(
                unsaved ? "Saved as a draft. Loads use it once it is activated." : "There is nothing new to save.");
    }

    private void askToActivate() {
        List<Problem> problems = check();
        if (!problems.isEmpty()) {
            Notices.failure("Not activated: " + Formats.count(problems.size(), "problem") + " to mend first.");
            return;
        }
        List<String> consequences = new ArrayList<>(form.consequences());
        if (session.copy().isOutdated() && session.copy().active() != null) {
            consequences.add("Version " + session.copy().version()
                    + " was activated after this draft was begun. Its changes will be replaced.");
        }
        if (consequences.isEmpty()) {
            guarded(this::activate);
            return;
        }
        UnorderedList list = new UnorderedList();
        consequences.forEach(consequence -> list.add(new ListItem(consequence)));
        new Confirmation("Activate " + session.edited().name() + "?", "Activate", () -> guarded(this::activate))
                .content(list)
                .open();
    }

    private void activate() {
        try {
            session.activate();
        } catch (Refusal refusal) {
            show(refusal.problems());
            throw refusal;
        }
        form.activated();
        showState();
        Notices.success("Version " + session.copy().version() + " is active.");
    }

    /** If someone else has been quicker, the user sees both versions and chooses. */
    void guarded(Runnable action) {
        try {
            action.run();
        } catch (EditConflict conflict) {
            Runnable keepMine = () -> {
                session.buildOn(conflict.theirs());
                guarded(action);
            };
            new ConflictDialog(conflict, session.edited(), keepMine, () -> takeTheirs(conflict.theirs())).open();
        }
    }

    private void takeTheirs(WorkingCopy theirs) {
        session.buildOn(theirs);
        theirs.definition()
                .ifPresentOrElse(
                        definition -> {
                            session.replace(definition);
                            reload();
                        },
                        this::leave);
    }

    /** For an object that is gone. */
    void leave() {
        abandoned = true;
        UI.getCurrent().navigate(DesignPaths.OBJECTS);
    }

    void askBeforeLeaving(ContinueNavigationAction navigation) {
        Dialog dialog = new Dialog("Leave without saving?");
        Consumer<Runnable> closeAnd = action -> {
            dialog.close();
            action.run();
        };
        Runnable saveAndLeave = () -> {
            session.save();
            navigation.proceed();
        };
        dialog.setCloseOnOutsideClick(false);
        dialog.addDialogCloseActionListener(escape -> closeAnd.accept(navigation::cancel));
        dialog.add(new Span("Your changes to " + session.edited().name() + " are not saved."));
        dialog.getFooter()
                .add(
                        Buttons.plain("Stay", () -> closeAnd.accept(navigation::cancel)),
                        Buttons.plain("Discard changes", () -> closeAnd.accept(navigation::proceed)),
                        Buttons.primary("Save and leave", () -> closeAnd.accept(() -> guarded(saveAndLeave))));
        dialog.open();
    }
}
