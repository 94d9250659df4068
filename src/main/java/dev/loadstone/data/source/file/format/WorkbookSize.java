package dev.loadstone.data.source.file.format;

import dev.loadstone.data.source.file.grid.FileLimits;
import dev.loadstone.model.problem.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Refuses a workbook that would unpack into more than the limits allow, before it is parsed. */
final class WorkbookSize {
    private static final Pattern STREAMED = Pattern.compile("(?i)xl/worksheets/[^/]+\\.xml");
    private static final Pattern UNREAD = Pattern.compile("(?i)xl/(media|pivotCache|embeddings|model|calcChain).*");
    /** A row's XML, or what precedes or follows the rows, may be this many times the longest row of a text file. */
    private static final int MARKUP_FACTOR = 16;

    private static final int ROW_END = 'r' << 24 | 'o' << 16 | 'w' << 8 | '>';
    /** The last eight letters of the element's name. */
    private static final long MERGE_LIST =
            ByteBuffer.wrap("rgeCells".getBytes(StandardCharsets.US_ASCII)).getLong();

    private WorkbookSize() {}

    /** Since this unpacks every part anyway, it also returns where those that list merged cells begin to do so. */
    static Map<String, Long> check(ZipFile zip, FileLimits limits) throws IOException {
        long unpacked = 0;
        long shared = 0;
        List<? extends ZipEntry> parts = zip.stream().toList();
        for (ZipEntry part : parts) {
            unpacked += part.getSize();
            boolean inMemory = !STREAMED.matcher(part.getName()).matches()
                    && !UNREAD.matcher(part.getName()).matches();
            shared += inMemory ? part.getSize() : 0;
            if (unpacked > limits.unpackedBytes()) {
                throw tooLarge("The workbook unpacks", limits.unpackedBytes());
            }
            if (shared > limits.sharedPartBytes()) {
                throw tooLarge("The workbook's shared texts and styles unpack", limits.sharedPartBytes());
            }
        }
        Map<String, Long> mergeOffsets = new HashMap<>();
        for (ZipEntry part : parts) {
            long rowBytes = STREAMED.matcher(part.getName()).matches()
                    ? (long) MARKUP_FACTOR * limits.rowCharacters()
                    : Long.MAX_VALUE;
            try (InputStream content = zip.getInputStream(part)) {
                measure(content, part.getSize(), rowBytes)
                        .ifPresent(offset -> mergeOffsets.put(part.getName(), offset));
            }
        }
        return mergeOffsets;
    }

    /** The sizes in an archive's directory are only claims. Returns the offset of the list of merged cells. */
    private static OptionalLong measure(InputStream content, long claimedBytes, long rowBytes) throws IOException {
        byte[] block = new byte[1 << 16];
        long total = 0;
        long lastRowEnd = 0;
        long merges = -1;
        long recent = 0;
        for (int count; (count = content.read(block)) > 0; total += count) {
            for (int at = 0; at < count; at++) {
                recent = recent << 8 | (block[at] & 0xFF);
                lastRowEnd = (int) recent == ROW_END ? total + at : lastRowEnd;
                merges = recent == MERGE_LIST && merges < 0 ? total + at : merges;
            }
            if (total + count > claimedBytes) {
                throw new Refusal("The workbook is damaged: it unpacks to more than its own directory says.");
            }
            if (total + count - lastRowEnd > rowBytes) {
                throw tooLarge("A row of the workbook unpacks", rowBytes);
            }
        }
        return merges < 0 ? OptionalLong.empty() : OptionalLong.of(merges);
    }

    private static Refusal tooLarge(String what, long limit) {
        return new Refusal(what + " to more than the limit of " + FileLimits.size(limit) + ". Save it as CSV.");
    }
}
