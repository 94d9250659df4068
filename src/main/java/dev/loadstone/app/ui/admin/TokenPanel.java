package dev.loadstone.app.ui.admin;

import com.vaadin.flow.component.dialog.Dialog;
import com.vaadin.flow.component.grid.Grid;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.icon.VaadinIcon;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.component.textfield.TextField;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Callout;
import dev.loadstone.app.ui.parts.Confirmation;
import dev.loadstone.app.ui.parts.EmptyState;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.GridColumns;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.parts.Panel;
import dev.loadstone.app.ui.parts.StatusBadge;
import dev.loadstone.app.ui.parts.Tone;
import dev.loadstone.platform.security.ApiToken;
import dev.loadstone.platform.security.ApiTokens;
import dev.loadstone.platform.security.CurrentUser;
import dev.loadstone.platform.security.Role;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Lists, issues and revokes API tokens. An admin sees everybody's. */
final class TokenPanel extends Panel {
    private static final int USUAL_DAYS = 365;

    private final transient ApiTokens tokens;
    private final Grid<ApiToken> grid = new Grid<>();

    TokenPanel(ApiTokens tokens) {
        super("API tokens", "A token lets a script act as its owner, without the password.");
        this.tokens = tokens;
        GridColumns.text(grid, "Label", ApiToken::label).setFlexGrow(2);
        if (CurrentUser.has(Role.ADMIN)) {
            GridColumns.text(grid, "Owner", ApiToken::owner);
        }
        GridColumns.time(grid, "Issued", ApiToken::createdAt);
        GridColumns.fixed(GridColumns.text(grid, "Last used", token -> timeOrNever(token.lastUsedAt())), 11.5);
        GridColumns.fixed(GridColumns.component(grid, "Expires", TokenPanel::expiry), 11.5);
        GridColumns.actions(grid, 7, token -> Layouts.row(Buttons.small("Revoke", () -> revoke(token))));
        grid.setSelectionMode(Grid.SelectionMode.NONE);
        grid.setEmptyStateComponent(new EmptyState(
                VaadinIcon.KEY, "No tokens yet", "Issue one for each script or scheduler that calls Loadstone."));
        actions(Buttons.primary("Issue token", this::issue));
        add(Layouts.fill(grid));
        refresh();
    }

    private static Span expiry(ApiToken token) {
        Instant end = token.expiresAt();
        return end != null && end.isBefore(Instant.now())
                ? new StatusBadge(Tone.CAUTION, "Expired")
                : new Span(timeOrNever(end));
    }

    private static String timeOrNever(@Nullable Instant time) {
        return time == null ? "Never" : Formats.time(time);
    }

    private void issue() {
        TextField label = new TextField("Label");
        label.setHelperText("What it is for, such as the script's name");
        label.setMaxLength(ApiTokens.LONGEST_LABEL);
        label.setAutofocus(true);
        Select<Optional<Integer>> term = new Select<>();
        term.setLabel("Valid for");
        term.setItems(
                List.of(Optional.of(7), Optional.of(30), Optional.of(90), Optional.of(USUAL_DAYS), Optional.empty()));
        term.setItemLabelGenerator(days -> days.map(count -> count + " days").orElse("No end"));
        term.setValue(Optional.of(USUAL_DAYS));
        new Confirmation("Issue an API token", "Issue", () -> {
                    showOnce(tokens.issue(label.getValue(), term.getValue().orElse(null))
                            .secret());
                    refresh();
                })
                .content(label, term)
                .open();
    }

    private static void showOnce(String secret) {
        TextField token = new TextField("Token");
        token.setValue(secret);
        token.setReadOnly(true);
        token.setAutoselect(true);
        token.setAutofocus(true);
        token.setHelperText("Put it in LOADSTONE_TOKEN, or send it as the header Authorization: Bearer …");
        Dialog dialog =
                new Dialog(Layouts.stack(new Callout(Tone.CAUTION, "Copy it now. It is not shown again."), token));
        dialog.setHeaderTitle("Your new token");
        dialog.setWidth("42rem");
        dialog.setCloseOnOutsideClick(false);
        dialog.getFooter().add(Buttons.primary("Done", dialog::close));
        dialog.open();
    }

    private void revoke(ApiToken token) {
        new Confirmation("Revoke this token?", "Revoke", () -> {
                    tokens.revoke(token.id());
                    refresh();
                })
                .text("Whatever signs in with “" + token.label() + "” is refused from now on.")
                .destructive()
                .open();
    }

    private void refresh() {
        grid.setItems(tokens.list());
    }
}
