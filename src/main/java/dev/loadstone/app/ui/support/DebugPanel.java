package dev.loadstone.app.ui.support;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import dev.loadstone.app.ui.code.VariableView;
import dev.loadstone.app.ui.parts.Background;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Failure;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.model.problem.Place;
import dev.loadstone.service.simulation.Simulation;
import dev.loadstone.service.simulation.debug.DebugSession;
import dev.loadstone.service.simulation.debug.DebugSession.Move;
import dev.loadstone.service.simulation.debug.Pause;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Steers a debug session, and shows where it stands. The session ends when the panel leaves the page. */
final class DebugPanel extends Div implements DebugSession.Listener {
    private final UI ui = UI.getCurrent();
    private final CodePanel code;
    private final transient Consumer<Simulation> onFinished;
    private final transient Consumer<Failure> onFailure;
    private final Div moves = Layouts.row();
    private final Span state = new Span("Running…");
    private final CallStack calls = new CallStack(this::showCall);
    private final VariableView variables = new VariableView();
    private transient @Nullable DebugSession session;
    private transient @Nullable Pause pause;

    DebugPanel(CodePanel code, Consumer<Simulation> onFinished, Consumer<Failure> onFailure) {
        this.code = code;
        this.onFinished = onFinished;
        this.onFailure = onFailure;
        moves.add(
                move("Continue", Move.CONTINUE),
                move("Step over", Move.OVER),
                move("Step into", Move.INTO),
                move("Step out", Move.OUT));
        moves.setEnabled(false);
        state.addClassName("debug-state");
        addClassName("stack");
        add(
                Layouts.row(Layouts.fill(moves), Buttons.plain("Stop", () -> withSession(DebugSession::close))),
                Layouts.row(Layouts.fill(state), calls),
                Layouts.fill(variables));
        addDetachListener(detach -> abandon());
        getElement().addEventListener("pointerdown", touch -> withSession(DebugSession::keepAlive));
    }

    private Button move(String label, Move move) {
        return Buttons.plain(
                label,
                () -> withSession(open -> {
                    moves.setEnabled(false);
                    state.setText("Running…");
                    code.showStop(Place.NONE, 0);
                    open.go(move);
                }));
    }

    /** Takes a session that has this panel as its listener. */
    void steer(DebugSession started) {
        session = started;
        code.breakpoints().onChange(started::setBreakpoints);
        code.lock(true);
    }

    /** Ends the session, and hears no more of it. */
    void abandon() {
        withSession(open -> {
            open.close();
            code.lock(false);
            code.showStop(Place.NONE, 0);
            code.breakpoints().onChange(changed -> {});
        });
        session = null;
    }

    private void withSession(Consumer<DebugSession> action) {
        if (session != null) {
            action.accept(session);
        }
    }

    private void inPage(Runnable update) {
        Background.access(ui, () -> withSession(open -> update.run()));
    }

    @Override
    public void paused(Pause stop) {
        inPage(() -> {
            pause = stop;
            Pause.Call innermost = stop.calls().get(0);
            state.setText(
                    "Stopped at " + SupportLabels.place(innermost.where(), innermost.line()) + ": " + stop.reason());
            moves.setEnabled(true);
            calls.show(stop.calls());
        });
    }

    private void showCall(Pause.Call call) {
        if (pause != null) {
            code.showStop(call.where(), call.line());
            variables.show(Stream.of(call.variables(), pause.globals(), List.of(pause.systemFields()))
                    .flatMap(List::stream)
                    .toList());
        }
    }

    @Override
    public void finished(Simulation simulation) {
        inPage(() -> onFinished.accept(simulation));
    }

    @Override
    public void failed(RuntimeException failure) {
        inPage(() -> onFailure.accept(
                failure instanceof CancellationException
                        ? new Failure(String.valueOf(failure.getMessage()), List.of(), false)
                        : Failure.of(failure)));
    }
}
