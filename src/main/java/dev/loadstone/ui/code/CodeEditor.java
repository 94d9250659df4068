package dev.loadstone.ui.code;

import com.vaadin.flow.component.AbstractSinglePropertyField;
import com.vaadin.flow.component.HasSize;
import com.vaadin.flow.component.Tag;
import com.vaadin.flow.component.dependency.JsModule;
import dev.loadstone.advice.Advice;
import dev.loadstone.model.Problem;
import dev.loadstone.model.Words;
import java.util.List;

/** A text field for code, with highlighting, completion and underlined problems. Its value changes when typing pauses. */
@Tag("ls-code-editor")
@JsModule("context://assets/code-editor.js")
public class CodeEditor extends AbstractSinglePropertyField<CodeEditor, String> implements HasSize {
    public enum Language {
        ABAP,
        FORMULA
    }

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
        getElement().setPropertyList("problems", problems);
    }

    /** Marks the lines in the margin. */
    public void setAdvice(List<Advice> found) {
        getElement()
                .setPropertyList(
                        "advice",
                        found.stream()
                                .map(advice -> new Problem(
                                        "", advice.where(), advice.line(), 0, advice.message() + " " + advice.fix()))
                                .toList());
    }

    /** Inserts at the cursor, as if the user had typed it. */
    public void insert(String text) {
        getElement().callJsFunction("insert", text);
    }

    public void goToLine(int line) {
        getElement().callJsFunction("goToLine", line);
    }
}
