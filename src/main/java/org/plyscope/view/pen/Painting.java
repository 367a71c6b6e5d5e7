package org.plyscope.view.pen;

/** A picture that fills whatever area it is given. */
public interface Painting {
    void paint(Pen pen, double width, double height);
}
