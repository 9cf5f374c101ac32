/* No real camera is opened: TRIPTYCH_CAMERAS or a mock names every source. */
#include <gst/gst.h>

#include "io/camera/camera.h"

#define RED "videotestsrc pattern=red "

/* A source that fails as it is switched on, with the error that a device would give. */
static GstResourceError fault;

static GstStateChangeReturn
fail_to_start (GstElement *element, GstStateChange change)
{
  if (change != GST_STATE_CHANGE_NULL_TO_READY)
    return GST_STATE_CHANGE_SUCCESS;
  gst_element_message_full (element, GST_MESSAGE_ERROR, GST_RESOURCE_ERROR, (int) fault, NULL, NULL,
                            __FILE__, G_STRFUNC, __LINE__);
  return GST_STATE_CHANGE_FAILURE;
}

static void
faulty_class_init (gpointer klass, gpointer data)
{
  GST_ELEMENT_CLASS (klass)->change_state = fail_to_start;
  gst_element_class_set_static_metadata (klass, "Faulty", "Source", "Fails", "Triptych");
}

static void
faulty_init (GTypeInstance *element, gpointer klass)
{
  gst_element_add_pad (GST_ELEMENT (element), gst_pad_new ("src", GST_PAD_SRC));
}

static GstElement *
make_green (GstDevice *device, const char *name)
{
  GstElement *element = gst_element_factory_make ("videotestsrc", name);

  gst_util_set_object_arg (G_OBJECT (element), "pattern", "green");
  return element;
}

static void
device_class_init (gpointer klass, gpointer data)
{
  GST_DEVICE_CLASS (klass)->create_element = make_green;
}

static GList *
probe (GstDeviceProvider *provider)
{
  const GType type =
    g_type_register_static_simple (GST_TYPE_DEVICE, "TestDevice", sizeof (GstDeviceClass),
                                   device_class_init, sizeof (GstDevice), NULL, 0);
  g_autoptr (GstCaps) caps = gst_caps_new_empty_simple ("video/x-raw");

  return g_list_append (NULL, g_object_new (type, "display-name", "Webcam", "device-class",
                                            "Video/Source", "caps", caps, NULL));
}

static void
provider_class_init (gpointer klass, gpointer data)
{
  GST_DEVICE_PROVIDER_CLASS (klass)->probe = probe;
  gst_device_provider_class_set_static_metadata (klass, "Mock", "Source/Video", "Lists one camera",
                                                 "Triptych");
}

/* In place of all that would look for real devices. */
static void
mock_the_providers (void)
{
  GList *real =
    gst_registry_get_feature_list (gst_registry_get (), GST_TYPE_DEVICE_PROVIDER_FACTORY);

  for (const GList *link = real; link != NULL; link = link->next)
    gst_registry_remove_feature (gst_registry_get (), link->data);
  gst_plugin_feature_list_free (real);
  gst_device_provider_register (
    NULL, "mock", GST_RANK_PRIMARY,
    g_type_register_static_simple (GST_TYPE_DEVICE_PROVIDER, "TestProvider",
                                   sizeof (GstDeviceProviderClass), provider_class_init,
                                   sizeof (GstDeviceProvider), NULL, 0));
}

static void
test_system_camera (void)
{
  g_auto (GStrv) names = NULL;
  guint chosen = 0;

  g_unsetenv ("TRIPTYCH_CAMERAS");

  g_autoptr (Camera) camera = camera_open ("One that is gone", &names, &chosen, NULL);
  g_assert_cmpstrv (names, ((const char *[]){ "Webcam", NULL }));

  g_autoptr (Photo) frame = camera_read (camera, NULL, NULL);
  g_assert_cmpint (frame->rgb[1], >, 200);
  g_assert_cmpint (frame->rgb[0], <, 50);
}

static Camera *
open_first (const char *cameras, GError **error)
{
  g_auto (GStrv) names = NULL;
  guint chosen = 0;

  g_setenv ("TRIPTYCH_CAMERAS", cameras, TRUE);
  return camera_open (NULL, &names, &chosen, error);
}

static void
test_formats (void)
{
  static const struct {
    const char *source;
    int width, height;
  } cases[] = {
    { "A=" RED "! video/x-raw,format=YUY2,width=640,height=480 ! queue", 640, 480 },
    { "A=" RED "! video/x-raw,width=1920,height=1080 ! jpegenc", 1024, 576 },
    { "A=" RED "! video/x-raw,format=NV12,width=322,height=240,framerate=5/1 ! queue", 322, 240 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;
    g_autoptr (Camera) camera = open_first (cases[i].source, &error);

    g_assert_no_error (error);

    g_autoptr (Photo) frame = camera_read (camera, NULL, &error);
    g_assert_no_error (error);
    g_assert_cmpint (frame->width, ==, cases[i].width);
    g_assert_cmpint (frame->height, ==, cases[i].height);
    for (int y = 0; y < frame->height; y++) {
      g_assert_cmpint (photo_pixel (frame, frame->width - 1, y)[0], >, 200);
      g_assert_cmpint (photo_pixel (frame, frame->width - 1, y)[2], <, 50);
    }
  }
}

static void
test_choice (void)
{
  g_auto (GStrv) names = NULL;
  guint chosen = 0;

  g_setenv ("TRIPTYCH_CAMERAS", "Lid=" RED "\nLid=videotestsrc pattern=blue", TRUE);

  g_autoptr (Camera) camera = camera_open ("Lid (2)", &names, &chosen, NULL);
  g_autoptr (Photo) frame = camera_read (camera, NULL, NULL);
  g_assert_cmpstrv (names, ((const char *[]){ "Lid", "Lid (2)", NULL }));
  g_assert_cmpuint (chosen, ==, 1);
  g_assert_cmpint (frame->rgb[2], >, 200);
}

static void
expect_refusal (const char *cameras, CameraError code)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (open_first (cameras, &error));
  g_assert_error (error, CAMERA_ERROR, (int) code);
}

static void
test_refusals (void)
{
  expect_refusal ("", CAMERA_ERROR_NONE_FOUND);
  expect_refusal ("A=nosuchelement", CAMERA_ERROR_FAILED);
  fault = GST_RESOURCE_ERROR_BUSY;
  expect_refusal ("A=faulty", CAMERA_ERROR_BUSY);
  fault = GST_RESOURCE_ERROR_NOT_AUTHORIZED;
  expect_refusal ("A=faulty", CAMERA_ERROR_REFUSED);
}

static void
test_unplugged (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (Camera) camera = open_first ("A=" RED "num-buffers=3", &error);

  while (error == NULL) {
    Photo *frame = camera_read (camera, NULL, &error);

    g_clear_pointer (&frame, photo_unref);
  }
  g_assert_error (error, CAMERA_ERROR, CAMERA_ERROR_UNPLUGGED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  gst_init (NULL, NULL);
  gst_element_register (NULL, "faulty", GST_RANK_NONE,
                        g_type_register_static_simple (GST_TYPE_ELEMENT, "TestFaulty",
                                                       sizeof (GstElementClass), faulty_class_init,
                                                       sizeof (GstElement), faulty_init, 0));
  mock_the_providers ();
  g_test_add_func ("/camera/system-camera", test_system_camera);
  g_test_add_func ("/camera/formats", test_formats);
  g_test_add_func ("/camera/choice", test_choice);
  g_test_add_func ("/camera/refusals", test_refusals);
  g_test_add_func ("/camera/unplugged", test_unplugged);
  return g_test_run ();
}
