package org.hunchgames.hunch

import android.app.Activity
import android.content.Intent
import android.net.Uri
import android.util.Base64
import androidx.core.content.IntentCompat
import app.tauri.annotation.Command
import app.tauri.annotation.InvokeArg
import app.tauri.annotation.TauriPlugin
import app.tauri.plugin.Channel
import app.tauri.plugin.Invoke
import app.tauri.plugin.JSObject
import app.tauri.plugin.Plugin
import java.io.ByteArrayOutputStream
import java.io.IOException
import kotlin.concurrent.thread

@InvokeArg
class ListenArgs {
  lateinit var channel: Channel
  var mostBytes: Int = 0
}

// Passes on the pictures and the text that other apps share with Hunch. src-tauri/src/share.rs listens.
@TauriPlugin
class SharePlugin(private val activity: Activity) : Plugin(activity) {
  private var listener: ListenArgs? = null

  @Command
  fun listen(invoke: Invoke) {
    listener = invoke.parseArgs(ListenArgs::class.java)
    // Opening Hunch from the recent apps repeats the intent that first opened it.
    if (activity.intent.flags and Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY == 0) onNewIntent(activity.intent)
    invoke.resolve()
  }

  override fun onNewIntent(intent: Intent) {
    val listener = listener ?: return
    if (intent.action != Intent.ACTION_SEND) return
    val picture = IntentCompat.getParcelableExtra(intent, Intent.EXTRA_STREAM, Uri::class.java)
    val text = intent.getCharSequenceExtra(Intent.EXTRA_TEXT)?.toString()
    // The other app may need the network to supply its picture.
    thread {
      val message = try {
        if (picture != null) JSObject().put("picture", read(picture, listener.mostBytes))
        else JSObject().put("text", text ?: "")
      } catch (error: Exception) {
        JSObject().put("failed", error.message ?: error.toString())
      }
      listener.channel.send(message)
    }
  }

  // It stays in memory, so that no copy is left on the phone. Rust refuses one that has passed the limit.
  private fun read(picture: Uri, mostBytes: Int): String {
    val input = activity.contentResolver.openInputStream(picture) ?: throw IOException("it cannot be opened")
    val bytes = ByteArrayOutputStream()
    val buffer = ByteArray(1 shl 16)
    input.use {
      while (bytes.size() <= mostBytes) {
        val count = input.read(buffer)
        if (count < 0) break
        bytes.write(buffer, 0, count)
      }
    }
    return Base64.encodeToString(bytes.toByteArray(), Base64.NO_WRAP)
  }
}
