package dev.loadstone.data.source.file.format;

import dev.loadstone.data.source.file.grid.FileFault;
import dev.loadstone.data.source.file.grid.FileLimits;
import dev.loadstone.data.source.file.grid.Grid;
import dev.loadstone.data.source.file.grid.Header;
import dev.loadstone.data.source.file.grid.HeaderChooser;
import dev.loadstone.data.source.file.grid.Line;
import dev.loadstone.model.definition.SourceDefinition;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;

/** Decodes a text file and finds its header, and with it its separator. */
public final class TextFile {
    /** Stands for bytes that the encoding lacks, so that the refusal can name their line and field. */
    public static final char UNDECODABLE = '\uFFFF';

    private static final List<String> SEPARATORS = List.of(",", ";", "\t", "|");
    private static final Pattern SEPARATOR_LINE = Pattern.compile("(?i)\"?sep=([^\"\\r\\n])\"?[,;\\t ]*\\R");
    private static final Pattern LINE_END = Pattern.compile("\r\n?|\n|\\z");
    /** It begins with the day of the download. */
    private static final Pattern LIST_TITLE = Pattern.compile("\\s*\\d{2,4}[-./]\\d\\d[-./]\\d{2,4} ");

    private static final int HEAD_CHARACTERS = 1 << 20;

    private final Upload upload;
    private final SourceDefinition.FileOrigin settings;

    TextFile(Upload upload, SourceDefinition.FileOrigin settings) {
        this.upload = upload;
        this.settings = settings;
    }

    Grid open(HeaderChooser chooser) {
        try {
            char[] buffer = new char[HEAD_CHARACTERS];
            String head = new String(buffer, 0, IOUtils.read(text(), buffer));
            List<Integer> lineStarts = new ArrayList<>();
            Header header = chooser.choose(candidates(head, lineStarts));
            Reader text = text();
            IOUtils.skipFully(text, lineStarts.get((int) header.line() - 1));
            boolean framed = header.layout() == Header.Layout.SAP_LIST;
            boolean quotes = !framed
                    && quotesEnclose()
                    && (settings.quotes() != null || header.layout() != Header.Layout.SAP_TABS);
            TextRecords records = TextRecords.cells(text, header.line(), header.separator(), quotes, upload.limits());
            return framed
                    ? new SapListGrid(header, records, settings.totals())
                    : new DelimitedGrid(header, records, settings);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private boolean quotesEnclose() {
        return upload.hasQuotes() && !Objects.equals(settings.quotes(), false);
    }

    /** SAP quotes nothing. A spreadsheet that saves its list again does, and fills up the title's line with tabs. */
    private static boolean isListTitle(String text) {
        return LIST_TITLE.matcher(text).lookingAt() && !text.contains("\t");
    }

    private List<Header> candidates(String head, List<Integer> lineStarts) throws IOException {
        Matcher declaration = SEPARATOR_LINE.matcher(head);
        boolean declares = declaration.lookingAt();
        String separator = declares ? declaration.group(1) : settings.separator();
        List<Header> candidates = new ArrayList<>();
        Matcher end = LINE_END.matcher(head);
        int filled = 0;
        for (int start = 0; start < head.length() && filled < FileLimits.LINES_TO_HEADER; start = end.end()) {
            end.find(start);
            lineStarts.add(start);
            String line = head.substring(start, end.start());
            if (!Line.stripped(line).isEmpty() && !(declares && start == 0)) {
                filled++;
                int number = lineStarts.size();
                if (SapListGrid.isFramed(line)) {
                    candidates.add(new Header(number, Header.Layout.SAP_LIST, "", SapListGrid.split(line)));
                }
                for (String each : separator == null ? SEPARATORS : List.of(separator)) {
                    boolean tabbedList =
                            each.equals("\t") && line.startsWith(each) && isListTitle(head.substring(0, start));
                    read(head, start, number, tabbedList ? Header.Layout.SAP_TABS : Header.Layout.DELIMITED, each)
                            .ifPresent(candidates::add);
                }
                if (separator == null) {
                    read(head, start, number, Header.Layout.ONE_COLUMN, "").ifPresent(candidates::add);
                }
            }
        }
        if (candidates.isEmpty()) {
            throw new FileFault(1, Line.stripped(head).isEmpty() ? "the file is empty." : "the file has no header.");
        }
        return candidates;
    }

    /** Each line is tried on its own, so that a stray quote in a title cannot swallow the header. */
    private Optional<Header> read(String head, int start, int number, Header.Layout layout, String separator)
            throws IOException {
        StringReader rest = new StringReader(head);
        IOUtils.skipFully(rest, start);
        try {
            return Optional.ofNullable(TextRecords.cells(rest, number, separator, quotesEnclose(), upload.limits())
                            .next())
                    .map(line -> new Header(number, layout, separator, line.texts()));
        } catch (FileFault unreadable) {
            return Optional.empty();
        }
    }

    private Reader text() throws IOException {
        BOMInputStream bytes = BOMInputStream.builder()
                .setInputStream(new BufferedInputStream(upload.bytes(), 1 << 16))
                .setByteOrderMarks(
                        ByteOrderMark.UTF_8,
                        ByteOrderMark.UTF_16LE,
                        ByteOrderMark.UTF_16BE,
                        ByteOrderMark.UTF_32LE,
                        ByteOrderMark.UTF_32BE)
                .get();
        String encoding = bytes.hasBOM()
                ? bytes.getBOMCharsetName()
                : Objects.requireNonNullElse(settings.encoding(), StandardCharsets.UTF_8.name());
        return new InputStreamReader(
                bytes,
                Charset.forName(encoding)
                        .newDecoder()
                        .onMalformedInput(CodingErrorAction.REPLACE)
                        .onUnmappableCharacter(CodingErrorAction.REPLACE)
                        .replaceWith(String.valueOf(UNDECODABLE)));
    }
}
