package dev.loadstone.app.ui.design;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.router.BeforeLeaveEvent.ContinueNavigationAction;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Caption;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.parts.Notices;
import dev.loadstone.app.ui.paths.DesignPaths;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.catalog.ActivationForecast;
import dev.loadstone.service.catalog.DraftSet;
import dev.loadstone.service.catalog.ModelAccess;
import dev.loadstone.service.catalog.WorkingCopy;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The header, form and problems of one open object, which follow what others do to the model. */
final class EditorFrame extends Div {
    private final EditSession session;
    private final FormProvider<?> provider;
    private final DesignServices services;
    private final EditorWrites writes;
    private final EditorHeader header;
    private final EditorNotes notes;
    private final EditorRenames renames;
    private final Button activate;
    private final Div formSlot = Layouts.fill(Layouts.stack());
    private final ProblemList problemList = new ProblemList(this::goTo);
    private final UnloadGuard guard = new UnloadGuard();
    private ObjectForm form;
    private int shownVersion;
    private boolean abandoned;
    private @Nullable LeaveDialog leaving;

    EditorFrame(EditSession session, FormProvider<?> provider, DesignServices services) {
        this.session = session;
        this.provider = provider;
        this.services = services;
        writes = new EditorWrites(this, session, services);
        activate = Buttons.primary("Activate", writes::activate);
        renames = new EditorRenames(this, session, services);
        ObjectActions actions = new ObjectActions(this, session, services);
        List<Component> buttons = new ArrayList<>(List.of(
                actions.menu(),
                Buttons.plain("History", actions::showHistory),
                Buttons.plain("Check", this::checkAloud)));
        if (!isReadOnly()) {
            buttons.addAll(List.of(Buttons.plain("Save", writes::save), activate));
        }
        header = new EditorHeader(session, buttons, isReadOnly() ? null : actions::describe);
        notes = new EditorNotes(session, writes, isReadOnly());
        addClassNames("stack", "editor-frame");
        add(header, renames, notes, formSlot, problemList, guard);
        form = createForm(provider);
        showForm();
        services.live().followModel(this, this::hear);
    }

    private void hear() {
        if (!renames.announce()) {
            catchUp();
        }
    }

    void askToRename() {
        catchUp();
        renames.openDialog();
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
                return session.workspace().model();
            }

            @Override
            public Model activeModel() {
                return session.workspace().activeModel();
            }

            @Override
            public boolean isReadOnly() {
                return EditorFrame.this.isReadOnly();
            }

            @Override
            public void renameField(Name field, Name typed, Runnable replaceField) {
                renames.offerInPlaceOf(field, typed, replaceField);
            }

            @Override
            public void change(D edited) {
                session.change(edited);
                check();
            }
        });
    }

    /** Drops the editor's content for a stored state, and leaves if that is the object's deletion. */
    void load(WorkingCopy state) {
        if (leaving != null) {
            leaving.stay();
        }
        if (state.definition().isEmpty()) {
            leave();
            return;
        }
        session.load(state);
        renames.forget();
        session.catchUp();
        reload();
    }

    /** For when the session's definition has been replaced as a whole. */
    void reload() {
        form = createForm(provider);
        showForm();
    }

    private void showForm() {
        shownVersion = session.latest().version();
        formSlot.removeAll();
        formSlot.add(Layouts.fill(form.component()));
        check();
    }

    /** Brings everything but the user's own content up to date. */
    void catchUp() {
        renames.follow();
        boolean modelChanged = session.catchUp();
        if (shownVersion != session.latest().version()) {
            shownVersion = session.latest().version();
            form.activeVersionChanged();
        }
        if (modelChanged) {
            form.modelChanged();
            check();
        } else {
            showState();
        }
    }

    void showState() {
        header.refresh();
        notes.showRival();
        guard.setArmed(hasUnsavedWork());
    }

    DraftSet check() {
        showState();
        DraftSet set = session.check();
        notes.showDrafts(set);
        show(set.problems());
        return set;
    }

    void show(List<Problem> problems) {
        Model model = session.workspace().model();
        problemList.show(problems, problem -> isOwn(problem) ? "" : ProblemOwners.describe(model, problem));
        activate.setEnabled(problems.isEmpty());
        form.showAdvice(services.advisor().forCode(session.edited()));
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
            ProblemOwners.find(session.workspace().model(), problem)
                    .ifPresent(owner -> UI.getCurrent()
                            .navigate(DesignPaths.of(owner), DesignPaths.place(problem.where(), problem.line())));
        }
    }

    void reveal(Place where, int line) {
        form.goTo(where, line);
    }

    /** For those who can activate, it also tries what is too slow for every edit: the stored rows and the kept tests. */
    private void checkAloud() {
        catchUp();
        DraftSet set = check();
        ActivationForecast outcome = isReadOnly() || !set.problems().isEmpty()
                ? ActivationForecast.refused(set.problems())
                : services.forecast().of(set.definitions());
        if (!outcome.problems().isEmpty()) {
            show(outcome.problems());
            Notices.failure(Formats.count(outcome.problems().size(), "problem") + " found.");
        } else if (outcome.isRefused()) {
            Notices.failure(String.join(" ", outcome.obstacles()));
        } else {
            Notices.success("No problems found.");
        }
    }

    /** For an object that is gone. */
    void leave() {
        abandoned = true;
        UI.getCurrent().navigate(DesignPaths.OBJECTS);
    }

    void askBeforeLeaving(ContinueNavigationAction navigation) {
        leaving = new LeaveDialog(session.edited().name(), navigation, writes::saveAnd);
        leaving.open();
    }
}
