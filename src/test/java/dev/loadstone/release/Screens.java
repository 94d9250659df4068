package dev.loadstone.release;

import dev.loadstone.data.source.table.session.SourceDatabases;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Words;
import dev.loadstone.model.yaml.ModelYaml;
import dev.loadstone.platform.security.CurrentUser;
import dev.loadstone.service.alert.Alerts;
import dev.loadstone.service.catalog.Catalog;
import dev.loadstone.service.catalog.Drafts;
import dev.loadstone.service.catalog.Histories;
import dev.loadstone.service.load.errors.ErrorStack;
import dev.loadstone.service.load.errors.StackChange;
import dev.loadstone.service.load.errors.StackEvent;
import dev.loadstone.service.load.errors.StackHistory;
import dev.loadstone.service.load.retention.Retention;
import dev.loadstone.service.load.retention.RetentionSettings;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What only the screens show, read from their services. Transcripts hold these lines, so their form must stay. */
record Screens(Installation installation) {
    /** The subject is a word, and for some the kind and name of an object. */
    List<String> show(String subject) {
        return CurrentUser.callAsSystem(() -> lines(subject.split(" ")).toList());
    }

    private Stream<String> lines(String... words) {
        return switch (words[0]) {
            case "drafts" ->
                installation.bean(Drafts.class).list().stream()
                        .map(draft -> line(draft.baseVersion(), draft.savedBy(), ModelYaml.write(draft.definition())));
            case "versions" ->
                installation
                        .bean(Histories.class)
                        .versions(new ObjectId(Words.parse(ObjectKind.class, words[1]), Name.of(words[2])))
                        .stream()
                        .map(version -> line(
                                version.number(),
                                version.activatedBy(),
                                version.activatedAt(),
                                version.definition() == null ? "deleted" : ModelYaml.write(version.definition())));
            case "corrections" ->
                installation
                        .bean(ErrorStack.class)
                        .history(Name.of(words[2]), new StackHistory.Filter("", true), 0, 99)
                        .stream()
                        .map(Screens::edit);
            case "destinations" ->
                installation.bean(Alerts.class).destinations().stream()
                        .map(each -> line(each.channel(), each.address(), new TreeSet<>(each.kinds())));
            case "mail-server" ->
                installation.bean(Alerts.class).mailServer().stream()
                        .map(mail -> line(mail.host(), mail.port(), mail.encryption(), mail.sender(), mail.login()));
            case "retention" -> {
                RetentionSettings days = installation.bean(Retention.class).settings();
                yield Stream.of(line(days.packageDays(), days.fileDays(), days.historyDays()));
            }
            case "product" ->
                Stream.of(installation
                        .bean(SourceDatabases.class)
                        .test(installation.bean(Catalog.class).model().connection(Name.of(words[2])), null)
                        .replaceFirst(" .*", ""));
            default -> throw new IllegalArgumentException("No screen shows " + words[0]);
        };
    }

    private static String edit(StackEvent event) {
        StackChange.Corrected edit = event.change() instanceof StackChange.Corrected corrected
                ? corrected
                : new StackChange.Corrected("", "", "");
        return line(event.entry().request(), edit.field(), edit.oldText(), edit.newText(), event.user());
    }

    private static String line(Object... parts) {
        return Stream.of(parts).map(String::valueOf).collect(Collectors.joining(" "));
    }
}
