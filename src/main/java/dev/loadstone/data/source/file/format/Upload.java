package dev.loadstone.data.source.file.format;

import dev.loadstone.data.source.file.grid.FileLimits;
import dev.loadstone.data.source.file.grid.FileTables;
import dev.loadstone.data.source.file.grid.Grid;
import dev.loadstone.data.source.file.grid.HeaderChooser;
import dev.loadstone.data.source.spool.ScratchFile;
import dev.loadstone.model.definition.SourceDefinition;
import dev.loadstone.model.problem.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.dhatim.fastexcel.reader.ReadableWorkbook;

/** An uploaded file, kept on disk while it is read: a setting that its last line decides needs a second pass. */
public final class Upload implements AutoCloseable {
    private static final int BLOCK_BYTES = 1 << 18;
    private static final int SIGNATURE_BYTES = 8;

    private final ScratchFile file = new ScratchFile();
    private final FileLimits limits;
    private boolean hasQuotes;

    private Upload(FileLimits limits) {
        this.limits = limits;
    }

    public static Upload receive(InputStream content, FileLimits limits) {
        Upload upload = new Upload(limits);
        try {
            upload.copy(content);
            return upload;
        } catch (RuntimeException failure) {
            upload.close();
            throw failure;
        }
    }

    private void copy(InputStream content) {
        byte[] block = new byte[BLOCK_BYTES];
        try {
            for (int count; (count = content.readNBytes(block, 0, block.length)) > 0; ) {
                limits.checkUpload(file.size() + count);
                file.append(block, 0, count);
                hasQuotes = hasQuotes || new String(block, 0, count, StandardCharsets.ISO_8859_1).contains("\"");
            }
        } catch (IOException failure) {
            throw new Refusal("The upload broke off after " + file.size() + " bytes. Send the file again.");
        }
    }

    /** The rows below each header that the chooser picks. */
    public FileTables open(SourceDefinition.FileOrigin settings, HeaderChooser chooser) {
        byte[] signature = file.read(0, SIGNATURE_BYTES);
        if (ReadableWorkbook.isOLE2Header(signature)) {
            throw new Refusal(
                    "The file is an old xls workbook, or is protected by a password. Save it as xlsx or CSV.");
        }
        if (ReadableWorkbook.isOOXMLZipHeader(signature)) {
            return WorkbookTables.open(this, settings.sheet(), chooser);
        }
        Deque<Grid> only = new ArrayDeque<>(List.of(new TextFile(this, settings).open(chooser)));
        return only::poll;
    }

    InputStream bytes() {
        return file.streamFrom(0);
    }

    boolean hasQuotes() {
        return hasQuotes;
    }

    FileLimits limits() {
        return limits;
    }

    @Override
    public void close() {
        file.close();
    }
}
