package dev.loadstone.app.ui.code;

import com.vaadin.flow.component.AbstractSinglePropertyField;
import com.vaadin.flow.component.ComponentEvent;
import com.vaadin.flow.component.DomEvent;
import com.vaadin.flow.component.EventData;
import com.vaadin.flow.component.HasSize;
import com.vaadin.flow.component.Tag;
import com.vaadin.flow.component.dependency.JsModule;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.value.Words;
import dev.loadstone.service.advice.Advice;
import java.util.List;
import java.util.function.IntConsumer;

/** A text field for code, with highlighting, completion and underlined problems. Its value changes when typing pauses. */
@Tag("ls-code-editor")
@JsModule("context://assets/code-editor.js")
public class CodeEditor extends AbstractSinglePropertyField<CodeEditor, String> implements HasSize {
    public enum Language {
        ABAP,
        FORMULA
    }

    /** A breakpoint in the margin; its condition may be empty. */
    public record Stop(int line, String condition) {}

    /** A highlighted line, whose kind is {@code current} or {@code failing}. */
    public record Mark(int line, String kind) {
        public static final Mark NONE = new Mark(0, "");
    }

    /** What is underlined: from the column on or, with column 0, the whole line. */
    public record Remark(int line, int column, String message) {}

    public CodeEditor(Language language, String label) {
        super("value", "", false);
        getElement().setProperty("language", Words.of(language));
        getElement().setProperty("label", label);
    }

    public void setPlaceholder(String text) {
        getElement().setProperty("placeholder", text);
    }

    public void setSuggestions(List<Suggestion> suggestions) {
        getElement().setPropertyList("suggestions", suggestions);
    }

    public void setProblems(List<Problem> problems) {
        getElement()
                .setPropertyList(
                        "problems",
                        problems.stream()
                                .map(problem -> new Remark(problem.line(), problem.column(), problem.message()))
                                .toList());
    }

    /** Marks the lines in the margin. */
    public void setAdvice(List<Advice> found) {
        getElement()
                .setPropertyList(
                        "advice",
                        found.stream()
                                .map(advice -> new Remark(advice.line(), 0, advice.message() + " " + advice.fix()))
                                .toList());
    }

    /** The margin appears with the first call. */
    public void setBreakpoints(List<Stop> breakpoints) {
        getElement().setPropertyList("breakpoints", breakpoints);
    }

    public void onMarginClick(IntConsumer listener) {
        addListener(MarginClick.class, click -> listener.accept(click.line));
    }

    @DomEvent("margin-click")
    public static final class MarginClick extends ComponentEvent<CodeEditor> {
        private final int line;

        public MarginClick(CodeEditor source, boolean fromClient, @EventData("Number(event.detail.line)") int line) {
            super(source, fromClient);
            this.line = line;
        }
    }

    /** It shows only in an editor with a margin. */
    public void setMark(Mark mark) {
        getElement().setPropertyBean("mark", mark);
    }

    /** Inserts at the cursor, as if the user had typed it. */
    public void insert(String text) {
        getElement().callJsFunction("insert", text);
    }

    public void goToLine(int line) {
        getElement().callJsFunction("goToLine", line);
    }
}
