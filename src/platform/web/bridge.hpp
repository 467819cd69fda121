#pragma once

#include <cstddef>
#include <cstdint>

#include "ui/draw/geometry.hpp"

/// What the page does for the program. bridge.js defines these, and page/ does the work.
/// A colour is 0xRRGGBBAA, and a text is UTF-8 with its length.
extern "C" {

void clewFill(const clew::ui::Vec* points, size_t count, uint32_t color);
void clewStroke(const clew::ui::Vec* points, size_t count, float width, uint32_t color);
void clewGradient(const clew::ui::Rect* rect, uint32_t top, uint32_t bottom);
void clewSprite(const char* name, size_t size, int pixels, const clew::ui::Matrix* place, uint32_t tint);
void clewText(const char* text, size_t size, int pixels, bool bold, const clew::ui::Matrix* place,
              uint32_t color);
float clewMeasure(const char* text, size_t size, int pixels, bool bold);
void clewClip(const clew::ui::Rect* rect);
void clewBlend(int blend);
void clewBeginLayer(int id, int width, int height, uint32_t background);
void clewEndLayer();
void clewDrawLayer(int id, const clew::ui::Rect* rect);

/// A browser allows sound only after a press.
bool clewIsSpeakerAwake();
void clewAddSound(const void* id, const float* samples, size_t count, int rate);
void clewPlay(const void* id, float volume, float speed);
void clewSetAmbience(const void* id, float volume);
void clewQueueMusic(const float* samples, size_t count, int rate, float seconds);
/// Negative while no sound can be made.
float clewMusicAhead();
void clewSetMusicVolume(float volume);

/// Each of the storage's calls is answered through addStorageResult, with its ticket. A list has a key on
/// each line.
void clewRefreshStorage(uint32_t ticket, bool withHistory);
void clewRead(uint32_t ticket, const char* key);
void clewWrite(uint32_t ticket, const char* key, const char* text, const char* replaces);
/// The page calls editStored with the item's text, and stores what that gives.
void clewEdit(uint32_t ticket, const char* key);
void clewRemove(uint32_t ticket, const char* keys);
void clewSetAside(uint32_t ticket, const char* key);
void clewClearStorage(uint32_t ticket);

/// Gives an app::System::Code.
int clewCode(const char* part, size_t size);
void clewFetchCode(const char* part, size_t size);

void clewPickFile();
/// It is answered through addFilePiece.
void clewReadFile(uint32_t file, double offset, size_t size);
void clewAppendToFile(uint32_t file, const char* bytes, size_t size);
/// With a name, the file that was written is downloaded. With null, a file of either kind is let go.
void clewCloseFile(uint32_t file, const char* name);
/// `byHand` and `label` stand above a text field.
void clewCopy(const char* text, const char* byHand);
void clewAskForText(const char* label);
void clewFetchCatalogue(const char* language);
bool clewOffers(int extra);
void clewToggleFullScreen();
bool clewInstall();
void clewVibrate(int milliseconds);

/// Gives a socket's number.
uint32_t clewConnect(const char* site, const char* path);
/// Gives a play::Socket::State.
int clewSocketState(uint32_t socket);
void clewSend(uint32_t socket, const char* text);
void clewCloseSocket(uint32_t socket);
uint32_t clewRandom();
/// It is answered through takeLine.
void clewAskForLine(const char* label, const char* text);
void clewSetNote(const char* text);
/// The caller frees what these three give. The first gives null when no message waits.
char* clewReceive(uint32_t socket);
char* clewNote();
char* clewQrCode(const char* text);

void clewStartWork(uint32_t id, int kind, const char* game, const char* bytes, size_t size);
void clewCancelWork(uint32_t id);
/// From the engines' module. `bytes` is null when there is no new reply.
void clewReply(uint32_t id, const char* bytes, size_t size, bool finished);
}
