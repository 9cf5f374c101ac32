#include "support/hand.h"

Photo *
test_hand_shake (const Photo *still, int right, int down, int smear)
{
  Photo *frame = photo_new (still->width, still->height);
  guint8 *to = frame->rgb;

  for (int y = 0; y < frame->height; y++)
    for (int x = 0; x < frame->width; x++)
      for (int c = 0; c < 3; c++) {
        int sum = 0;

        for (int i = 0; i < smear; i++)
          sum += photo_pixel (still, CLAMP (x - right + i - smear / 2, 0, still->width - 1),
                              CLAMP (y - down, 0, still->height - 1))[c];
        *to++ = sum / MAX (smear, 1);
      }
  return frame;
}

Photo *
test_hand_hold (const Photo *still, int frame)
{
  return test_hand_shake (still, frame * 3 % 5 - 2, frame * 2 % 3 - 1, frame % 4 == 3 ? 9 : 1);
}
