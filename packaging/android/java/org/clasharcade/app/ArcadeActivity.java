package org.clasharcade.app;

import android.content.Intent;
import android.util.Log;
import android.view.KeyEvent;
import java.lang.reflect.Method;
import org.kivy.android.PythonActivity;

/** Passes on to Qt what PythonActivity keeps to itself: Back, and links to the running app. */
public class ArcadeActivity extends PythonActivity {
    @Override
    public boolean dispatchKeyEvent(KeyEvent event) {
        boolean back = event.getKeyCode() == KeyEvent.KEYCODE_BACK;
        return super.dispatchKeyEvent(
                back ? new KeyEvent(event.getAction(), KeyEvent.KEYCODE_ESCAPE) : event);
    }

    @Override
    protected void onNewIntent(Intent intent) {
        setIntent(intent);
        try {
            // Java cannot call past the superclass, and Qt's own entry point is not public.
            Method handler = Class.forName("org.qtproject.qt.android.QtNative")
                    .getDeclaredMethod("onNewIntent", Intent.class);
            handler.setAccessible(true);
            handler.invoke(null, intent);
        } catch (ReflectiveOperationException error) {
            Log.e("ClashArcade", "The link did not reach Qt", error);
        }
    }
}
