package org.plyscope.export.worksheet;

import org.plyscope.export.format.Drawing;

/** The paper of a worksheet. Its width is its long side, as trees are wide. */
public enum Paper {
    A4(841.89, 595.28),
    LETTER(792, 612);

    final double width;
    final double height;

    Paper(double widthInPoints, double heightInPoints) {
        this.width = widthInPoints / Drawing.POINTS_PER_PIXEL;
        this.height = heightInPoints / Drawing.POINTS_PER_PIXEL;
    }
}
